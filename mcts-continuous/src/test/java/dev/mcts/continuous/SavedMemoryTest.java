package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.ContinuousPlanners.WUCT;
import static dev.mcts.continuous.Line.ENDLESS;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.continuous.Pasture.Field;
import dev.mcts.core.Mcts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedMemoryTest {
    private static final Field HALF_GROWN = new Field(0.5, 0.5);
    private static final Line<Integer> WALK = Line.walk(3, 1);

    @Test
    void aLoadedMemoryDecidesAsItsWriterDoes() throws IOException {
        assertSameDecisions(tree(), new Pasture(1, 1, 1), x -> new Field(x, 7 * x % 1));
        assertSameDecisions(tree().kernel(gaussian(0.1)), WALK, x -> new Spot(x, x < 0.7 ? 0 : 2));
        assertSameDecisions(tree().threads(2), WALK, x -> new Spot(x, 0));
        assertSameDecisions(tree().horizon(4), Line.walk(ENDLESS, 1), x -> new Spot(x, 0));
    }

    @Test
    void searchesOnFromWhatItLoaded() throws IOException {
        Decision<Double> known = learned(tree(), Pasture.PLAIN, HALF_GROWN).search(HALF_GROWN, simulations(0));

        Decision<Double> decision = load(tree(), Pasture.PLAIN, saved(learned(tree(), Pasture.PLAIN, HALF_GROWN)))
                .search(HALF_GROWN, simulations(2));

        assertThat(decision.nodes()).isGreaterThanOrEqualTo(known.nodes());
        assertThat(decision.value()).isCloseTo(known.value(), within(0.02));
    }

    /** The sample must open in every later release, so it is never written again. */
    @Test
    void opensTheSampleOfVersion1() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/memories/pasture-1.bin")) {
            Decision<Double> decision =
                    tree().problem(Pasture.PLAIN).load(in).build().search(HALF_GROWN, simulations(0));

            assertThat(decision.nodes()).isEqualTo(25);
            assertThat(decision.action()).isEqualTo(0.30317774528935226);
            assertThat(decision.value()).isCloseTo(3.6235, within(1e-3));
        }
    }

    @Test
    void refusesEveryCutAndEveryChangedByte() throws IOException {
        Line<String> chain = Line.chain(2, 1);
        byte[] good = saved(learned(tree(), chain, START));

        for (int at = 0; at < good.length; at++) {
            byte[] cut = Arrays.copyOf(good, at);
            byte[] changed = good.clone();
            changed[at] ^= 0x41;

            assertThatIOException()
                    .isThrownBy(() -> load(tree(), chain, cut))
                    .withMessageMatching(".*(cut short|not a saved).*");
            assertThatIOException()
                    .isThrownBy(() -> load(tree(), chain, changed))
                    .withMessageMatching(".*(damaged|not a saved|format version).*");
        }
    }

    @Test
    void refusesAnotherProblemWithTheCause() throws IOException {
        byte[] pasture = saved(learned(tree(), Pasture.PLAIN, HALF_GROWN));
        byte[] receding = saved(learned(tree().horizon(2), WALK, START));
        Planner<Spot, Double> intervals = load(
                tree(),
                new Line<Double>(3, spot -> ActionSpace.interval(0, 1), (spot, action, rng) -> spot.stay(0)),
                saved(learned(tree(), WALK, START)));

        assertThatIOException().isThrownBy(() -> load(tree(), WALK, pasture)).withMessageContaining("axes is 2, not 1");
        assertThatIOException()
                .isThrownBy(() -> load(tree(), new Pasture(2, 1, 0), pasture))
                .withMessageContaining("bounds on axis 0 are [0.0, 1.0], not [0.0, 2.0]");
        assertThatIOException()
                .isThrownBy(() -> load(tree().horizon(3), WALK, receding))
                .withMessageContaining("horizon is 2, not 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> intervals.search(START, simulations(0)))
                .withMessageContaining("3 listed actions");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(tree().maxNodes(2), Pasture.PLAIN, pasture))
                .withMessageContaining("maxNodes");
    }

    @Test
    void meanReturnsAreNeitherSavedNorLoaded() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mcts.builder().planner(WUCT).problem(WALK).buildSavable())
                .withMessageContaining("buildSavable");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(tree().thesisPreset(), WALK, new byte[0]))
                .withMessageContaining("load");
    }

    @Test
    void aSaveThatFailsLeavesTheOldFileAndNoOther(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("walk.tree");
        SavablePlanner<Spot, Integer> planner = learned(tree(), WALK, START);
        planner.save(file);
        byte[] good = Files.readAllBytes(file);
        Budget savesMeanwhile = Budget.until(() -> {
            try {
                planner.save(file);
                return true;
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        });

        assertThatIllegalStateException().isThrownBy(() -> planner.search(START, savesMeanwhile));

        assertThat(folder.toFile().list()).containsExactly("walk.tree");
        assertThat(file).hasBinaryContent(good);
        assertThat(tree().problem(WALK)
                        .load(file)
                        .build()
                        .search(START, simulations(0))
                        .action())
                .isEqualTo(1);
    }

    @Test
    void savingEndsPonderingButNoOtherSearch() throws IOException {
        SavablePlanner<Spot, Integer> planner = learned(tree(), WALK, START);
        var thinking = planner.start(START, Budget.until(() -> false));
        assertThatIllegalStateException().isThrownBy(() -> planner.save(new ByteArrayOutputStream()));
        thinking.stop();

        var pondering = planner.ponder(START);
        planner.save(new ByteArrayOutputStream());

        assertThat(pondering.isDone()).isTrue();
    }

    private static <S, A> void assertSameDecisions(
            StateTreeBuilder builder, ContinuousMdp<S, A> mdp, DoubleFunction<S> states) throws IOException {
        SavablePlanner<S, A> writer = learned(builder, mdp, states.apply(0.5));
        byte[] bytes = saved(writer);
        SavablePlanner<S, A> reader = load(builder.seed(2), mdp, bytes);

        for (int step = 0; step <= 50; step++) {
            S state = states.apply(step / 50.0);
            List<?> expected = writer.search(state, simulations(0)).actions();
            assertThat(reader.search(state, simulations(0)).actions()).isEqualTo(expected);
        }
        assertThat(saved(reader)).isEqualTo(bytes);
    }

    private static <S, A> SavablePlanner<S, A> learned(StateTreeBuilder builder, ContinuousMdp<S, A> mdp, S start) {
        SavablePlanner<S, A> planner = builder.problem(mdp).buildSavable();
        planner.search(start, simulations(40));
        return planner;
    }

    private static byte[] saved(SavablePlanner<?, ?> planner) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        planner.save(out);
        return out.toByteArray();
    }

    private static <S, A> SavablePlanner<S, A> load(StateTreeBuilder builder, ContinuousMdp<S, A> mdp, byte[] bytes)
            throws IOException {
        return builder.problem(mdp).load(new ByteArrayInputStream(bytes)).buildSavable();
    }

    private static StateTreeBuilder tree() {
        return Mcts.builder().planner(STATE_TREE).seed(1);
    }
}
