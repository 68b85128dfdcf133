package dev.mcts.examples.programs.cli;

import dev.mcts.api.Budget;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits of a search, of which the first to be reached ends it. */
public final class BudgetOptions {
    @Option(names = "--simulations", paramLabel = "N", description = "The most simulations for each decision.")
    private @Nullable Integer simulations;

    @Option(names = "--seconds", paramLabel = "S", description = "The most time for each decision.")
    private @Nullable Double seconds;

    /** Returns the limits that were given, or nothing if there were none. */
    public Optional<Budget> given() {
        Optional<Budget> time =
                Optional.ofNullable(seconds).map(limit -> Budget.time(OptionChecks.seconds("--seconds", limit)));
        if (simulations == null) {
            return time;
        }
        Budget count = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1));
        return Optional.of(time.map(count::or).orElse(count));
    }
}
