package dev.mcts.go.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MogoPatternsTest {
    // The counts come from a separate script over the published diagrams. Masks name the off-board directions.
    @ParameterizedTest
    @CsvSource({"00000000, 2620", "01100100, 137", "00110010, 137", "10010001, 137", "11001000, 137", "01110110, 0"})
    void matchesAsManyNeighbourhoodsAsTheDiagrams(String mask, int expected) {
        int offBoard = Integer.parseInt(mask, 2);
        for (int mover : new int[] {Codes.BLACK, Codes.WHITE}) {
            int matches = IntStream.range(0, 1 << 16)
                    .map(colors -> colors << Codes.ATARI_BITS)
                    .filter(code -> offBoardDirections(code) == offBoard)
                    .map(code -> MogoPatterns.match(code, mover))
                    .sum();
            assertThat(matches).isEqualTo(expected);
        }
    }

    private static int offBoardDirections(int code) {
        return Codes.sides(code, Codes.OFF_BOARD) | Codes.sides(code >>> 8, Codes.OFF_BOARD) << 4;
    }
}
