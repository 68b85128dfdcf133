package dev.mcts.go;

import dev.mcts.core.spi.Priors;
import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.prior.MovePriors;
import java.util.List;

/** Knowledge of moves as the engine's priors, with the pass added. */
final class GoPriors implements Priors<Position, Vertex> {
    private static final double PASS_VISITS = 10;
    private static final double PASS_VALUE = 0.1;

    private final MovePriors priors;
    private final Area area = new Area();
    private final int[] points = new int[Points.COUNT];

    GoPriors(MovePriors priors) {
        this.priors = priors;
    }

    @Override
    public void describe(Position position, List<Vertex> actions, Sink sink) {
        int count = 0;
        for (int i = 0; i < actions.size(); i++) {
            points[count] = actions.get(i).point();
            count += actions.get(i).isPass() ? 0 : 1;
        }
        priors.judge(position.board(), points, count);
        for (int i = 0; i < actions.size(); i++) {
            int point = actions.get(i).point();
            if (point == Points.PASS) {
                sink.seed(i, PASS_VISITS, position.followsPass() ? finalPayoff(position) : PASS_VALUE);
            } else {
                sink.seed(i, priors.visits(point), priors.wins(point) / priors.visits(point));
                sink.weight(i, priors.weight(point));
            }
        }
    }

    private double finalPayoff(Position position) {
        return GoGame.payoff(
                position.score(area.count(position.board())), position.toMove().player());
    }
}
