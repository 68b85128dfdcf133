package dev.mcts.go.internal.feature;

import static dev.mcts.go.Positions.board;
import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.point;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Positions;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.playout.LightPlayout;
import dev.mcts.go.internal.playout.Playout;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeaturesTest {
    private static final Diamonds STANDARD = Positions.standardModels().diamonds();

    /** Returns "group feature" for each feature of a move. */
    private static List<String> describe(Features features, Board board, int move) {
        List<Group> groups = features.groups();
        int[] team = new int[groups.size()];
        features.prepare(board);
        features.describe(board, move, team);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < team.length; i++) {
            if (team[i] != Group.NONE) {
                names.add(groups.get(i).name() + " " + groups.get(i).features().get(team[i] - 1));
            }
        }
        return names;
    }

    private static Board afterWhite(String black, String white, String last) {
        return board(play(
                Position.empty(19).withStones(vertices(black), vertices(white)).withToMove(Color.WHITE), last));
    }

    @ParameterizedTest
    @CsvSource({
        "A2, A1, pass, B1, capture cannot-escape/one",
        "K9 J10 L10, T1, K10, K11, capture last-move/one",
        "K9 J10 L10, K10, pass, K11, capture could-escape/one",
        "A1, T1, pass, K3, line 3",
        "D4 D6 E5, D5 C4, E4, C5, capture rescues/one",
        "D4, C4 D3 C5, E4, D5, extension new-caught/one",
        "D4 Q16, C4 D3 C5, E4, D5, extension new-escapes/one",
        "D4, C4 D3 C5 E4, pass, D5, extension old-caught/one",
        "C4 D3 C5, D4, pass, E4, atari ladder/one",
        "C4 D3 C5, D4 Q16, pass, E4, atari other/one",
        "T1, A2, pass, A1, liberties self-atari",
        "A1, A2 B2, pass, B1, liberties killing-shape",
        "A1 B1 C1, A2 B2 C2 D2, pass, D1, liberties bad-self-atari",
        "K10, J10 K9, pass, K11, liberties gains",
        "K1, K2, pass, L1, liberties gains",
        "K1, K2 L2, pass, L1, liberties keeps",
        "T19, A2 B2 C2 D2 D1, pass, B1, liberties vital-point",
        "A1, T1, K10, L12, last-move 5",
        "A1, T1, K10, A19, last-move 17+",
        "A1, K7 K8 K9, K10, K5, steps 2"
    })
    void namesWhatAMoveDoes(String black, String white, String last, String move, String feature) {
        assertThat(describe(new TreeFeatures(STANDARD), afterWhite(black, white, last), point(move)))
                .contains(feature);
    }

    @Test
    void theLargestKnownDiamondCountsInAnyOrientation() {
        String small = "./.O./..*../.../.";
        String large = "./...../..O../...*.../...../..X../.";
        Features features = new TreeFeatures(new Diamonds(List.of(small, large, "#/###/..*../.../.")));
        assertThat(describe(features, afterWhite("H10", "L10", "pass"), point("K10")))
                .contains("diamond " + large);
        assertThat(describe(features, afterWhite("G10", "L10", "pass"), point("K10")))
                .contains("diamond " + small);
        assertThat(describe(features, afterWhite("K10", "L10", "pass"), point("T10")))
                .contains("diamond #/###/..*../.../.");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7, 19})
    void turningTheBoardAndExchangingColoursKeepsThePatterns(int size) {
        Playout game = new LightPlayout();
        game.board().load(new Board(size));
        int length = game.run(size, Integer.MAX_VALUE);
        Board board = new Board(size);
        Board image = new Board(size);
        image.giveTurn(Codes.WHITE);
        Surroundings seen = new Surroundings();
        Surroundings seenInImage = new Surroundings();
        for (int i = 0; i < length; i++) {
            seen.read(board);
            seenInImage.read(image);
            for (int j = 0; j < board.emptyCount(); j++) {
                int point = board.empty(j);
                int turned = turn(point, size);
                int square = Squares.feature(board.code(point), board.toMove());
                assertThat(square != Group.NONE).isEqualTo(Codes.isLegal(board.code(point), board.toMove()));
                assertThat(Squares.feature(image.code(turned), image.toMove())).isEqualTo(square);
                assertThat(STANDARD.feature(seenInImage.of(turned))).isEqualTo(STANDARD.feature(seen.of(point)));
            }
            board.play(game.move(i));
            image.play(turn(game.move(i), size));
        }
    }

    @Test
    void aDiamondsNameGivesItsKeyBack() {
        assertThat(STANDARD.group().features())
                .isNotEmpty()
                .allMatch(name -> Diamond.name(Diamond.parse(name)).equals(name));
    }

    private static int turn(int point, int size) {
        return point == Points.PASS ? point : Points.at(size - 1 - Points.row(point), Points.column(point));
    }
}
