package dev.mcts.go;

import dev.mcts.api.Game;
import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.History;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.playout.MogoPlayout;
import dev.mcts.go.internal.playout.Playout;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Go as a problem for any planner. Black is player 0. Two passes end the game, which is scored as the board stands: a
 * win pays 1, a draw 0.5 and a loss 0. Size, komi, handicap and rules belong to the {@link Position}, so one planner serves
 * any game. {@link Go#builder()} adds what a strong search needs.
 *
 * <p>Under {@link RuleSet#JAPANESE} rules the stones of a line of search cost no territory, so that dead stones can be
 * captured, and who fills the last neutral point is left open: a game within half a point counts as a draw.
 */
public final class GoGame implements Game<Position, Vertex> {
    /** Creates the game. */
    public GoGame() {}

    @Override
    public int player(Position position) {
        return position.toMove().player();
    }

    /** Returns the legal moves that fill no eye of the mover, and then the pass. */
    @Override
    public List<Vertex> actions(Position position) {
        Board board = position.board();
        History history = position.line().history();
        List<Vertex> actions = new ArrayList<>(board.emptyCount() + 1);
        for (int row = 0; row < board.size(); row++) {
            for (int point = Points.at(0, row), end = point + board.size(); point < end; point++) {
                if (board.color(point) == Codes.EMPTY
                        && Codes.fillsNoSafeEye(board.code(point), board.toMove())
                        && point != board.ko()
                        && !history.isRepeatedBy(board, point)) {
                    actions.add(Vertex.ofPoint(point));
                }
            }
        }
        if (position.mayPass()) {
            actions.add(Vertex.PASS);
        }
        if (!position.terms().filters().isEmpty()) {
            actions.removeIf(move -> position.terms().avoids(position.toMove(), move));
        }
        if (actions.isEmpty()) {
            actions.add(Vertex.PASS);
        }
        return actions;
    }

    /** Returns the position after a legal move. It checks nothing at once; {@link Position#play} does. */
    @Override
    public Position next(Position position, Vertex move) {
        return position.next(move);
    }

    @Override
    public boolean isTerminal(Position position) {
        return position.isOver();
    }

    @Override
    public double payoff(Position position, int player) {
        return payoff(position.score(new Area().count(position.board())), player);
    }

    static double payoff(double score, int player) {
        return 0.5 + 0.5 * Math.signum(player == 0 ? score : -score);
    }

    @Override
    public double minPayoff() {
        return 0;
    }

    @Override
    public double maxPayoff() {
        return 1;
    }

    /**
     * Plays to the end by the {@link Playouts#MOGO} policy. It keeps the history and obeys superko, which makes it
     * several times slower than {@link Playouts#newRollout()}.
     */
    @Override
    public Position playout(Position position, UniformRandomProvider rng) {
        Playout playout = new MogoPlayout();
        Position reached = position;
        while (!reached.isOver()) {
            reached.copyTo(playout.board());
            int length = playout.run(rng.nextLong(), Integer.MAX_VALUE);
            boolean isLegal = true;
            for (int i = 0; i < length && isLegal && !reached.isOver(); i++) {
                Vertex move = Vertex.ofPoint(playout.move(i));
                isLegal = reached.isLegal(move);
                reached = reached.next(isLegal ? move : randomAction(reached, rng));
            }
        }
        return reached;
    }
}
