package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.cluster.WorkerReport;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctSetup;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.ConnectFourCodec;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.TreeOption;
import dev.mcts.examples.programs.cli.WorkerOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A game in the terminal. One planner serves the whole game, so each search starts from the tree of the last. */
@Command(
        name = "connect-four",
        description = "Plays Connect Four against you, or advises on a position.",
        showDefaultValues = true,
        sortOptions = false)
public final class ConnectFourCommand implements Callable<Integer> {
    enum Side {
        X,
        O,
        NONE;

        static Side of(int player) {
            return player == 0 ? X : O;
        }
    }

    private final ConnectFour game = new ConnectFour();

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(names = "--human", paramLabel = "SIDE", description = "Your side: X, who begins, O, or NONE to watch.")
    private Side human = Side.X;

    @Option(names = "--moves", paramLabel = "COLUMNS", description = "The columns played so far, such as 4453.")
    private @Nullable String moves;

    @Option(names = "--advise", description = "Prints the decision for the position, and plays no game.")
    private boolean advise;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Time for each move: 1, unless --simulations is given.")
    private @Nullable Double seconds;

    @Option(names = "--simulations", paramLabel = "N", description = "Simulations for each move.")
    private @Nullable Integer simulations;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that share the tree.")
    private int threads = 1;

    @Option(names = "--seed", paramLabel = "N", description = "The planner's seed.")
    private long seed = 1;

    @Mixin
    private final TreeOption tree = new TreeOption();

    @Mixin
    private final WorkerOptions workers = new WorkerOptions();

    @Override
    public Integer call() throws IOException {
        ConnectFourBoard board = startingBoard();
        Budget budget = budget();
        UctSetup<ConnectFourBoard, Integer> setup = Mcts.builder()
                .planner(UCT)
                .threads(OptionChecks.between("--threads", threads, 1, 1_024))
                .seed(seed)
                .treeView(tree.nodes())
                .problem(game);
        try (workers) {
            Planner<ConnectFourBoard, Integer> planner =
                    workers.apply(setup, ConnectFourCodec.DEFINITION, threads).build();
            if (advise) {
                Decision<Integer> decision = tree.save(board, planner.search(board, budget));
                out().println(board + "\n" + decision);
                decision.detail(WorkerReport.class).ifPresent(out()::println);
            } else {
                play(board, planner, budget);
            }
        }
        return 0;
    }

    private void play(ConnectFourBoard start, Planner<ConnectFourBoard, Integer> planner, Budget budget)
            throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        ConnectFourBoard board = start;
        while (!game.isTerminal(board)) {
            out().println("\n" + board);
            Optional<Integer> column =
                    Side.of(board.player()) == human ? ask(board, in) : Optional.of(think(board, planner, budget));
            if (column.isEmpty()) {
                out().println("Goodbye.");
                return;
            }
            board = game.next(board, column.get());
        }
        out().println("\n" + board);
        out().println(board.won() ? Side.of(1 - board.player()) + " wins." : "A draw.");
    }

    private int think(ConnectFourBoard board, Planner<ConnectFourBoard, Integer> planner, Budget budget) {
        Decision<Integer> decision = tree.save(board, planner.search(board, budget));
        double value = decision.value();
        String outlook = decision.actions().get(0).isProven()
                ? "a proven " + (value > 0 ? "win" : value < 0 ? "loss" : "draw")
                : String.format(Locale.ROOT, "value %+.2f", value);
        out().format(
                        Locale.ROOT,
                        "%s plays %d: %s after %,d simulations%n",
                        Side.of(board.player()),
                        decision.action(),
                        outlook,
                        decision.simulations());
        return decision.action();
    }

    /** Returns the person's column, or nothing if they quit. */
    private Optional<Integer> ask(ConnectFourBoard board, BufferedReader in) throws IOException {
        while (true) {
            out().append("Your column, " + human + " (q quits): ").flush();
            String line = in.readLine();
            if (line == null || line.strip().matches("(?i)q|quit|exit")) {
                return Optional.empty();
            }
            for (Integer column : game.actions(board)) {
                if (line.strip().equals(column.toString())) {
                    return Optional.of(column);
                }
            }
            out().println("Choose one of " + game.actions(board) + ".");
        }
    }

    private ConnectFourBoard startingBoard() {
        ConnectFourBoard board;
        try {
            board = moves == null ? ConnectFourBoard.EMPTY : game.after(moves);
        } catch (IllegalArgumentException illegal) {
            throw new BadInputException("--moves: " + illegal.getMessage(), illegal);
        }
        if (game.isTerminal(board)) {
            throw new BadInputException("--moves: the game is already over");
        }
        return board;
    }

    private Budget budget() {
        Budget time = Budget.time(OptionChecks.seconds("--seconds", seconds == null ? 1 : seconds));
        if (simulations == null) {
            return time;
        }
        Budget count = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1));
        return seconds == null ? count : count.or(time);
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
