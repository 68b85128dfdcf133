package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfNode;
import java.util.List;
import java.util.Locale;

/** Turns a solution into an SGF game, from which {@link TsumegoRecord} reads the problem back. */
final class SolutionWriter {
    private SolutionWriter() {}

    static SgfNode write(Tsumego problem, Color toMove, TsumegoOutcome outcome, List<List<Move>> lines) {
        Position position = problem.position();
        Position start = position.withStones(position.stones(Color.BLACK), position.stones(Color.WHITE));
        Vertex target = problem.target();
        String side = toMove == Color.BLACK ? "Black" : "White";
        String goal = toMove == problem.defender() ? " to live: " : " to kill: ";
        SgfNode.Builder root = Sgf.record(start).toBuilder()
                .remove("KM")
                .remove("RU")
                .remove("PL")
                .add("PL", side.substring(0, 1))
                .add(
                        "MA",
                        Character.toString('a' + target.column())
                                + Character.toString('a' + start.size() - 1 - target.row()))
                .add("C", side + goal + outcome.name().toLowerCase(Locale.ROOT));
        lines.forEach(line -> Sgf.record(start.replay(line)).children().forEach(root::child));
        return root.build();
    }
}
