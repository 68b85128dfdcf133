package dev.mcts.go.internal.feature;

import static dev.mcts.go.internal.feature.Group.NONE;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Shapes;
import dev.mcts.go.internal.board.Tactics;
import java.util.List;

/** The features that a playout can keep up to date: those of a point's code, and a few around the last move. */
public final class PlayoutFeatures implements Features {
    public static final int SQUARE = 0;
    public static final int STAKE = 1;
    public static final int CONTACT = 2;
    public static final int RESCUE = 3;
    public static final int SACRIFICE = 4;

    public static final int BESIDE = 1;
    public static final int DIAGONAL = 2;
    public static final int BY_EXTENSION = 1;
    public static final int BY_CAPTURE = 2;
    public static final int KILLING_SHAPE = 1;

    static final List<Group> GROUPS = List.of(
            Squares.GROUP,
            // The square shows this too, but most squares with an atari are too rare to learn it by themselves.
            Group.of("stake", "extension capture both"),
            Group.of("contact", "beside diagonal"),
            Group.of("rescue", "by-extension by-capture"),
            Group.of("sacrifice", "killing-shape"));

    private final Shapes shapes = new Shapes();
    private final PointSet rescues = new PointSet();

    /** Returns the part of a move's strength that depends on its code alone. */
    public static double strength(Model model, int code, int mover) {
        return model.strength(SQUARE, Squares.feature(code, mover)) * model.strength(STAKE, stake(code, mover));
    }

    public static int contact(int move, int last) {
        int distance = Diamond.distance(Points.column(move) - Points.column(last), Points.row(move) - Points.row(last));
        return last == Points.PASS || distance > 3 ? NONE : distance - 1;
    }

    /** Returns the kind of a move that is known to be a rescue. */
    public static int rescue(Board board, int move) {
        return Codes.captures(board.code(move), board.toMove()) ? BY_CAPTURE : BY_EXTENSION;
    }

    @Override
    public List<Group> groups() {
        return GROUPS;
    }

    @Override
    public void prepare(Board board) {
        Tactics.findRescues(board, rescues);
    }

    @Override
    public boolean offers(Board board, int move) {
        return shapes.isPlayable(board, move);
    }

    @Override
    public void describe(Board board, int move, int[] team) {
        team[SQUARE] = Squares.feature(board.code(move), board.toMove());
        team[STAKE] = stake(board.code(move), board.toMove());
        team[CONTACT] = contact(move, board.last());
        team[RESCUE] = rescues.contains(move) ? rescue(board, move) : NONE;
        team[SACRIFICE] = Tactics.isSelfAtariOfSeveral(board, move) ? KILLING_SHAPE : NONE;
    }

    private static int stake(int code, int mover) {
        return (Codes.sidesInAtari(code, mover) != 0 ? 1 : 0) + (Codes.captures(code, mover) ? 2 : 0);
    }
}
