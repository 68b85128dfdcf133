package dev.mcts.examples.programs.curling;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.mcts.api.Budget;
import dev.mcts.core.Estimate;
import dev.mcts.core.WinRate;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Scoreboard;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.BudgetOptions;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.examples.programs.curling.Trial.Result;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares two players. */
@Command(
        name = "match",
        description = "Compares two players, by default over pairs of ends with 300 simulations a shot.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CurlingMatchCommand extends SeededCommand {
    private static final Budget DEFAULT_BUDGET = Budget.simulations(300);
    private static final int MAX_TRIALS = 100_000;
    private static final int MAX_THREADS = 1_024;

    @Parameters(
            index = "0",
            paramLabel = "PLAYER",
            description = "Whose results are reported: one of ${COMPLETION-CANDIDATES}.")
    Player player;

    @Parameters(index = "1", paramLabel = "OPPONENT", description = "Likewise.")
    Player opponent;

    @Option(names = "--trials", paramLabel = "N", description = "How many pairs of ends, games or last shots.")
    int trials = 100;

    @Option(names = "--ends", paramLabel = "N", description = "Plays whole games of so many ends.")
    @Nullable
    Integer ends;

    @Option(names = "--last-shot", description = "Compares only the last shot, on positions that the policy leaves.")
    boolean lastShot;

    @Option(names = "--opponent-simulations", paramLabel = "N", description = "Gives OPPONENT a budget of its own.")
    @Nullable
    Integer opponentSimulations;

    @Option(names = "--threads", paramLabel = "N", description = "How many trials run at once: one a core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    DrawOption picture;

    @Mixin
    BudgetOptions limits;

    @Override
    protected void run() throws IOException {
        checkOptions();
        List<Result> results = playAll(budgets());
        report(results);
        picture.write(Curling.STANDARD, results.get(0).shown());
    }

    private void checkOptions() throws IOException {
        OptionChecks.between("--trials", trials, 1, MAX_TRIALS);
        OptionChecks.between("--threads", threads, 1, MAX_THREADS);
        if (ends != null) {
            OptionChecks.between("--ends", ends, 1, Scoreboard.MAX_ENDS);
            if (lastShot) {
                throw new BadInputException("--ends and --last-shot cannot be combined");
            }
        }
        picture.prepare();
    }

    private List<Budget> budgets() {
        Budget budget = limits.given().orElse(DEFAULT_BUDGET);
        if (opponentSimulations == null) {
            return List.of(budget, budget);
        }
        return List.of(
                budget, Budget.simulations(OptionChecks.atLeast("--opponent-simulations", opponentSimulations, 1)));
    }

    private List<Result> playAll(List<Budget> budgets) {
        long[] seeds = RandomSource.XO_SHI_RO_256_PP.create(seed).longs(trials).toArray();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (var progress = progress(player + " v " + opponent, trials)) {
            var tasks = IntStream.range(0, trials)
                    .mapToObj(index -> CompletableFuture.supplyAsync(
                            () -> play(new Trial(List.of(player, opponent), budgets, seeds[index]), index, progress),
                            pool))
                    .toList();
            return tasks.stream().map(CompletableFuture::join).toList();
        } finally {
            pool.shutdownNow();
        }
    }

    private Result play(Trial trial, int index, Progress progress) {
        Result result = lastShot ? trial.lastShot() : ends != null ? trial.game(ends, index % 2) : trial.pairOfEnds();
        progress.step();
        return result;
    }

    private void report(List<Result> results) {
        String title = player + " against " + opponent + ", " + trials;
        if (lastShot) {
            out().println(title + " last shots: " + estimate(results, Result::sample) + " points (95% interval)");
        } else if (ends != null) {
            out().println(title + " games of " + ends + " ends: won "
                    + WinRate.of(results.stream().mapToDouble(Result::sample).sum(), trials));
        } else {
            out().println(title + " pairs of ends: " + estimate(results, Result::sample)
                    + " points an end (95% interval)");
            out().println("with the hammer: "
                    + estimate(results, result -> result.values().get(0)));
            out().println("without it: "
                    + estimate(results, result -> result.values().get(1)));
        }
        if (!lastShot) {
            out().println("ends by the hammer's points: " + endsByPoints(results));
        }
        printf(
                "processor time a shot: %.2f ms against %.2f ms%n",
                1e3 * estimate(results, result -> result.secondsAShot().get(0)).mean(),
                1e3 * estimate(results, result -> result.secondsAShot().get(1)).mean());
    }

    private static Estimate estimate(List<Result> results, ToDoubleFunction<Result> value) {
        return Estimate.of(results.stream().mapToDouble(value).toArray());
    }

    private static String endsByPoints(List<Result> results) {
        return results.stream()
                .flatMap(result -> result.hammerPoints().stream())
                .collect(groupingBy(points -> points, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .map(entry -> String.format(Locale.ROOT, "%+d: %d", entry.getKey(), entry.getValue()))
                .collect(joining(", "));
    }
}
