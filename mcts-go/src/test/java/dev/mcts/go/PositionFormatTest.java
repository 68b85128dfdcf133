package dev.mcts.go;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionFormatTest {
    private final GoGame game = new GoGame();

    @Property(tries = 40, seed = "1")
    void everyPositionOfAnUnrulyGameIsReadBack(@ForAll long seed, @ForAll boolean hasHandicap) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Position position = Position.empty(4).withKomi(-0.5);
        position = hasHandicap ? position.withHandicap(Positions.vertices("B2 C3")) : position;
        for (int step = 0; step < 60; step++) {
            List<Vertex> actions = game.actions(position);
            Position copy = read(write(position));

            assertThat(copy).isEqualTo(position);
            assertThat(game.actions(copy)).isEqualTo(actions);
            position = switch (random.nextInt(10)) {
                case 0 -> position.withToMove(position.toMove().opponent());
                case 1 -> position.play(Vertex.PASS);
                case 2 -> position.withoutPass();
                case 3 -> position.withRules(random.nextBoolean() ? RuleSet.JAPANESE : RuleSet.AGA);
                case 4 -> position.avoiding(position.toMove(), actions.subList(actions.size() / 2, actions.size()), 3);
                default -> game.next(position, actions.get(random.nextInt(actions.size())));
            };
        }
    }

    @ParameterizedTest
    @CsvSource({
        "01093fe0000000000000000206060202ffffffff000000000200040401ffff00010101, CHINESE",
        "02093fe0000000000000000206060202ffffffff000000000200040401ffff0001010100084a4150414e4553453fe0000000000000000000000000000000000000, JAPANESE"
    })
    void readsEachVersion(String bytes, RuleSet rules) throws IOException {
        Position start = Position.empty(9).withKomi(0.5).withRules(rules).withHandicap(Positions.vertices("C3 G7"));
        assertThat(read(HexFormat.of().parseHex(bytes))).isEqualTo(Positions.play(start, "E5 pass"));
    }

    @Test
    void damagedBytesAreRefused() throws IOException {
        byte[] bytes = write(Positions.play(Position.empty(9), "E5 J9"));
        for (int length = 0; length < bytes.length; length++) {
            byte[] truncated = Arrays.copyOf(bytes, length);
            assertThatIOException().isThrownBy(() -> read(truncated));
        }
        bytes[1] = 5;
        assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContaining("off the board");
        bytes[0] = 3;
        assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContaining("version 3");
    }

    private static byte[] write(Position position) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        position.writeTo(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static Position read(byte[] bytes) throws IOException {
        return Position.readFrom(new DataInputStream(new ByteArrayInputStream(bytes)));
    }
}
