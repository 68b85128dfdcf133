package dev.mcts.core.internal.hidden;

import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.spi.Allowance;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Finds out whether a game is small: whether random games are short, and at least half of their movers' views are repeats. */
final class SizeTest<S, A> {
    private static final int VIEWS = 2_000;
    /** In longer games the chance of sampling a line is too small to divide by. */
    private static final int LEAST_GAMES = 50;

    private final ViewedGame<S, ?, A> game;
    private final int horizon;
    /** Its own generator makes the verdict the same for every planner. */
    private final UniformRandomProvider rng = Generators.of(0);

    private Set<Percept<S, A>> distinct = new HashSet<>();
    private @Nullable Percept<S, A> current;
    private int steps;
    private int games;
    private boolean isDone;
    private boolean isSmall;

    SizeTest(ViewedGame<S, ?, A> game, int horizon) {
        this.game = game;
        this.horizon = horizon;
    }

    /** Goes on with the test for up to half of a search's time, and returns whether the game is known to be small. */
    boolean isSmall(Allowance allowance) {
        while (!isDone && Preparation.mayGoOn(allowance)) {
            step();
        }
        return isSmall;
    }

    private void step() {
        if (current == null || current.isTerminal()) {
            current = game.percept(game.start(rng), 0);
            games++;
        }
        if (!current.isTerminal()) {
            distinct.add(current);
            current = game.next(current, game.open.sample(current.state, current.actions(), rng), rng);
        }
        // A horizon counted from the start would leave later views with less of it.
        boolean isLarge = distinct.size() > VIEWS / 2 || (current.steps >= horizon && !current.isTerminal());
        if (++steps == VIEWS || isLarge) {
            isDone = true;
            isSmall = !isLarge && games >= LEAST_GAMES;
            distinct = Set.of();
            current = null;
        }
    }
}
