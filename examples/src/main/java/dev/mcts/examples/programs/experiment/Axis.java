package dev.mcts.examples.programs.experiment;

import dev.mcts.api.Budget;
import java.time.Duration;
import java.util.Locale;

/** What an experiment holds equal between planners. */
enum Axis {
    SIMULATIONS,
    MILLISECONDS;

    Budget budget(double amount) {
        return this == SIMULATIONS
                ? Budget.simulations((long) amount)
                : Budget.time(Duration.ofNanos(Math.round(amount * 1e6)));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
