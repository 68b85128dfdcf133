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
import dev.mcts.examples.programs.cli.BudgetOptions;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.examples.programs.cli.TreeOption;
import dev.mcts.examples.programs.cli.WorkerOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A game in the terminal. One planner serves the whole game, so each search starts from the tree of the last. */
@Command(
        name = "connect-four",
        description = {
            "Plays Connect Four against you, or advises on a position.",
            "A move takes a second, unless a limit is given."
        })
public final class ConnectFourCommand extends SeededCommand {
    enum Side {
        X,
        O,
        NONE;

        static Side of(int player) {
            return player == 0 ? X : O;
        }
    }

    private final ConnectFour game = new ConnectFour();

    @Option(names = "--human", paramLabel = "SIDE", description = "Your side: X, who begins, O, or NONE to watch.")
    private Side human = Side.X;

    @Option(names = "--moves", paramLabel = "COLUMNS", description = "The columns played so far, such as 4453.")
    private @Nullable String moves;

    @Option(names = "--advise", description = "Prints the decision for the position, and plays no game.")
    private boolean advise;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that share the tree.")
    private int threads = 1;

    @Mixin
    private final BudgetOptions limits = new BudgetOptions();

    @Mixin
    private final TreeOption tree = new TreeOption();

    @Mixin
    private final WorkerOptions workers = new WorkerOptions();

    @Override
    protected void run() throws IOException {
        ConnectFourBoard board = startingBoard();
        Budget budget = limits.given().orElse(Budget.time(Duration.ofSeconds(1)));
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
        printf(
                "%s plays %d: %s after %,d simulations%n",
                Side.of(board.player()), decision.action(), outlook, decision.simulations());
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
}
