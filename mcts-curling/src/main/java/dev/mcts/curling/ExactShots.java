package dev.mcts.curling;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.StochasticGame;
import dev.mcts.continuous.ActionNoise;
import org.apache.commons.rng.UniformRandomProvider;

/** Curling as KR-UCT needs it: concrete shots that are executed exactly, with the noise apart. */
final class ExactShots implements StochasticGame<Position, Shot>, ActionNoise<Position, Shot> {
    private final Curling game;

    ExactShots(Curling game) {
        this.game = game;
    }

    @Override
    public int player(Position position) {
        return game.player(position);
    }

    /** Two intents can come to one shot, as a guard and the cover of a stone just behind it may. */
    @Override
    public ActionSpace<Shot> actions(Position position) {
        return ActionSpace.of(game.actions(position).listed().stream()
                .map(intent -> game.solve(position, intent))
                .distinct()
                .toList());
    }

    @Override
    public Position next(Position position, Shot shot, UniformRandomProvider rng) {
        return game.execute(position, shot).position();
    }

    @Override
    public boolean isTerminal(Position position) {
        return game.isTerminal(position);
    }

    @Override
    public double payoff(Position position, int player) {
        return game.payoff(position, player);
    }

    @Override
    public Shot perturb(Position position, Shot intended, UniformRandomProvider rng) {
        return game.noise(position.shot()).perturb(intended, rng);
    }

    @Override
    public double similarity(Position position, Shot intended, Shot executed) {
        return game.noise(position.shot()).similarity(intended, executed);
    }
}
