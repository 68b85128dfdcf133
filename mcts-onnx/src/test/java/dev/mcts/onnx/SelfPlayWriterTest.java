package dev.mcts.onnx;

import static dev.mcts.api.ActionStats.proven;
import static dev.mcts.core.Planners.UCT;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.TrainingTarget;
import dev.mcts.onnx.Nim.Heap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayWriterTest {
    private static final Nim GAME = new Nim();
    private static final Encoding<Heap, Integer> ENCODING = Encoding.of(
            new int[] {1, 2}, (heap, input) -> input.put((float) heap.stones()).put((float) heap.player()), Nim.TAKES);
    private static final Decision<Integer> FORCED = decision(List.of(ActionStats.of(1, 0, Double.NaN)));

    private Path file;

    @BeforeEach
    void nameTheFile(@TempDir Path folder) {
        file = folder.resolve("games.npy");
    }

    /** NumPy 2.5 reads the sample as the records that this spells out. */
    @Test
    void writesVersion1() throws IOException {
        try (var writer = SelfPlayWriter.create(file, ENCODING)) {
            writer.add(new Heap(2, 1), decision(List.of(ActionStats.of(2, 6, 0.5), ActionStats.of(1, 2, 0.25))), 1);
            writer.add(new Heap(1, 0), FORCED, -3);
        }

        assertThat(records()).containsExactly(new float[] {2, 1, 1, 1, 0, 0.25f, 0.75f, 0, 0.5f, 1}, new float[] {
            1, 0, 1, 0, 0, 1, 0, 0, -3, -3
        });
        try (InputStream sample = getClass().getResourceAsStream("self-play-1.npy")) {
            assertThat(file).hasBinaryContent(sample.readAllBytes());
        }
    }

    @Test
    void aGameGivesEachMoverItsOwnOutcome() throws IOException {
        try (var writer = SelfPlayWriter.create(file, ENCODING)) {
            Heap last = writer.playGame(GAME, new Heap(6, 1), uct(), Budget.simulations(1_000));

            assertThat(last).isEqualTo(new Heap(0, 0));
            assertThat(writer.size()).isEqualTo(3);
        }
        assertThat(records()).extracting(record -> record[9]).containsExactly(1f, 0f, 1f);
        assertThat(records().get(0)).containsExactly(6, 1, 1, 1, 1, 0, 1, 0, 1, 1);
    }

    @Test
    void proofsOverruleVisits() {
        assertThat(PolicyTarget.of(decision(List.of(proven(1, 1, 1), proven(2, 3, 1), ActionStats.of(3, 90, 0.9)))))
                .containsExactly(0.5, 0.5, 0);
        assertThat(PolicyTarget.of(
                        decision(List.of(ActionStats.of(1, 3, 0.4), ActionStats.of(2, 1, 0.3), proven(3, 90, 0)))))
                .containsExactly(0.75, 0.25, 0);
    }

    @Test
    void aGumbelSearchGivesItsImprovedPolicy() {
        Decision<Integer> decision = Mcts.builder()
                .planner(UCT)
                .gumbel(3, 1)
                .seed(1)
                .build(GAME)
                .search(new Heap(50, 0), Budget.simulations(12));
        TrainingTarget improved = decision.detail(TrainingTarget.class).orElseThrow();

        assertThat(PolicyTarget.of(decision))
                .containsExactly(
                        decision.actions().stream()
                                .mapToDouble(stats -> improved.probability(stats.action()))
                                .toArray(),
                        within(1e-12));
    }

    @Test
    void theFileIsWholeBeforeItIsClosedAndAfterARefusal() throws IOException {
        try (var writer = SelfPlayWriter.create(file, ENCODING)) {
            assertThat(records()).isEmpty();
            for (int count = 1; count <= 10; count++) {
                writer.add(new Heap(1, 0), FORCED, 1);
                assertThat(records()).hasSize(count);
            }
            assertThatIllegalArgumentException().isThrownBy(() -> writer.add(new Heap(1, 0), FORCED, Double.NaN));
            assertThatThrownBy(() -> writer.add(new Heap(9, 0), decision(List.of(ActionStats.of(4, 1, 0))), 1))
                    .isInstanceOf(ModelException.class);
            assertThat(records()).hasSize(10);
        }
    }

    @Test
    void anInterruptDropsOnlyTheGameUnderWay() throws IOException {
        try (var writer = SelfPlayWriter.create(file, ENCODING)) {
            Thread.currentThread().interrupt();
            try {
                writer.add(new Heap(1, 0), FORCED, 1);
                assertThatThrownBy(() -> writer.playGame(GAME, new Heap(6, 0), uct(), Budget.simulations(10)))
                        .isInstanceOf(CancellationException.class);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
        }
        assertThat(records()).hasSize(1);
    }

    @Test
    void earlierGamesAreNeverOverwritten() throws IOException {
        Files.writeString(file, "earlier");

        assertThatThrownBy(() -> SelfPlayWriter.create(file, ENCODING)).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("earlier");
    }

    private static Planner<Heap, Integer> uct() {
        return Mcts.builder().planner(UCT).seed(1).build(GAME);
    }

    private static Decision<Integer> decision(List<ActionStats<Integer>> actions) {
        return Decision.builder(actions).build();
    }

    /** Returns the floats of each record, and checks the header's count and the versions. */
    private List<float[]> records() throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        byte[] header = new byte[bytes.position(8).getShort()];
        bytes.get(header);
        List<float[]> records = new ArrayList<>();
        while (bytes.hasRemaining()) {
            assertThat(bytes.getInt()).isEqualTo(1);
            float[] record = new float[10];
            for (int index = 0; index < record.length; index++) {
                record[index] = bytes.getFloat();
            }
            records.add(record);
        }
        assertThat(new String(header, US_ASCII)).contains("'shape': (" + records.size() + ",)");
        return records;
    }
}
