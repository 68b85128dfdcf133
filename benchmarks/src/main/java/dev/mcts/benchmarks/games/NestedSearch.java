package dev.mcts.benchmarks.games;

import dev.mcts.api.Game;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.rng.UniformRandomProvider;

/** Nested Monte Carlo search: each step tries every action with a search of the level below, and follows the best line. */
record NestedSearch<S, A>(Game<S, A> game, UniformRandomProvider rng) {
    record Line<A>(Deque<A> actions, double payoff) {}

    Line<A> search(S start, int level) {
        Deque<A> played = new ArrayDeque<>();
        Line<A> ahead = new Line<>(new ArrayDeque<>(), Double.NEGATIVE_INFINITY);
        S state = start;
        while (!game.isTerminal(state)) {
            if (level > 0) {
                ahead = bestOf(ahead, state, level - 1);
            }
            played.addLast(level > 0 ? ahead.actions.removeFirst() : game.randomAction(state, rng));
            state = game.next(state, played.getLast());
        }
        return new Line<>(played, game.payoff(state, 0));
    }

    private Line<A> bestOf(Line<A> known, S state, int level) {
        Line<A> best = known;
        for (A action : game.actions(state)) {
            Line<A> line = search(game.next(state, action), level);
            line.actions.addFirst(action);
            best = line.payoff > best.payoff ? line : best;
        }
        return best;
    }
}
