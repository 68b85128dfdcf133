package dev.mcts.go.internal.feature;

import static dev.mcts.go.internal.board.Points.PASS;
import static dev.mcts.go.internal.feature.Group.NONE;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Nearness;
import dev.mcts.go.internal.board.Points;
import java.util.ArrayList;
import java.util.List;

/** The features that a tree can afford once for each node: Coulom's, with a few more for fights and small boards. */
public final class TreeFeatures implements Features {
    private static final int LINES = 5;
    private static final int FURTHEST = 17;
    private static final int LARGEST_SMALL_BOARD = 11;
    private static final String DISTANCES = "2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17+";

    private final Diamonds diamonds;
    private final Surroundings surroundings = new Surroundings();
    private final Nearness nearness = new Nearness();
    private final Fights fights = new Fights();

    public TreeFeatures(Diamonds diamonds) {
        this.diamonds = diamonds;
    }

    @Override
    public List<Group> groups() {
        return List.of(
                Squares.GROUP,
                diamonds.group(),
                Fights.CAPTURE,
                Fights.EXTENSION,
                Fights.ATARI,
                Fights.LIBERTIES,
                Group.of("line", "1 2 3 4"),
                Group.of("last-move", DISTANCES),
                Group.of("move-before", DISTANCES),
                Group.of("steps", "1 2 3"),
                smallBoardGroup());
    }

    @Override
    public void prepare(Board board) {
        surroundings.read(board);
        nearness.measureFromLastMove(board);
        fights.prepare(board);
    }

    @Override
    public boolean offers(Board board, int move) {
        return true;
    }

    @Override
    public void describe(Board board, int move, int[] team) {
        int line = Math.min(Points.line(move, board.size()), LINES);
        int steps = nearness.fromLastMove(move);
        team[0] = Squares.feature(board.code(move), board.toMove());
        team[1] = diamonds.feature(surroundings.of(move));
        team[2] = fights.capture(board, move);
        team[3] = fights.extension(board, move);
        team[4] = fights.atari(board, move);
        team[5] = fights.liberties(board, move);
        team[6] = line % LINES;
        team[7] = distance(move, board.last());
        team[8] = distance(move, board.beforeLast());
        team[9] = steps % Nearness.FAR;
        // Most records are of 19x19. This group corrects what they teach, and is neutral without small games.
        team[10] = board.size() <= LARGEST_SMALL_BOARD ? (line - 1) * Nearness.FAR + steps : NONE;
    }

    private static int distance(int move, int earlier) {
        int distance =
                Diamond.distance(Points.column(move) - Points.column(earlier), Points.row(move) - Points.row(earlier));
        return earlier == PASS || distance == 0 ? NONE : Math.min(distance, FURTHEST) - 1;
    }

    private static Group smallBoardGroup() {
        List<String> names = new ArrayList<>();
        for (int line = 1; line <= LINES; line++) {
            for (int steps = 1; steps <= Nearness.FAR; steps++) {
                names.add("line-" + line + "/steps-" + steps);
            }
        }
        return new Group("small-board", names);
    }
}
