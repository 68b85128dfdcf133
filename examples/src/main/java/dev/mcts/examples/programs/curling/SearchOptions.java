package dev.mcts.examples.programs.curling;

import dev.mcts.api.Budget;
import dev.mcts.examples.programs.cli.OptionChecks;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that searches. */
final class SearchOptions {
    @Option(names = "--simulations", paramLabel = "N", description = "The most simulations for a shot.")
    @Nullable
    Integer simulations;

    @Option(names = "--seconds", paramLabel = "S", description = "The most time for a shot.")
    @Nullable
    Double seconds;

    @Option(names = "--seed", paramLabel = "N", description = "Repeats a run. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    /** Returns the limits that were given, or nothing if there were none. */
    Optional<Budget> budget() {
        return Stream.of(
                        Optional.ofNullable(simulations)
                                .map(count -> Budget.simulations(OptionChecks.atLeast("--simulations", count, 1))),
                        Optional.ofNullable(seconds).map(time -> Budget.time(OptionChecks.seconds("--seconds", time))))
                .flatMap(Optional::stream)
                .reduce(Budget::or);
    }
}
