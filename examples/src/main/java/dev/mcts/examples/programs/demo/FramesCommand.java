package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.ActionStats;
import dev.mcts.api.BackgroundSearch;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Reversi;
import dev.mcts.examples.problems.ReversiBoard;
import dev.mcts.examples.problems.ReversiBoard.Disc;
import dev.mcts.examples.problems.ReversiBoard.Square;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import java.time.Duration;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A game loop that never waits for its opponent. {@link Table#update} is the part to copy. */
@Command(name = "frames", description = "Runs frames of 16 ms against a planner that ponders, and times them.")
public final class FramesCommand extends SeededCommand {
    private static final Duration FRAME = Duration.ofMillis(16);

    @Option(names = "--frames", paramLabel = "N", description = "Frames to run.")
    private int frames = 1_000;

    @Option(names = "--think", paramLabel = "MS", description = "The planner's time for a move.")
    private int think = 100;

    @Option(names = "--wait", paramLabel = "FRAMES", description = "How long its opponent takes over a random move.")
    private int wait = 30;

    @Override
    protected void run() {
        OptionChecks.atLeast("--frames", frames, 1);
        OptionChecks.atLeast("--think", think, 1);
        OptionChecks.atLeast("--wait", wait, 1);
        Table table = new Table();
        FrameTimes times = FrameTimes.of(frames, FRAME, table::update);
        table.planner.reset();

        printf("%d frames of %d ms, in which the planner made %d moves%n", frames, FRAME.toMillis(), table.moves);
        printf(
                "Its answers rested on %d visits, of which it ran %d in its own time%n",
                table.visits, table.simulations);
        printf(
                "From when a frame was due to its end, less the collector's pauses: "
                        + "median %.2f ms, 99th percentile %.2f ms, worst %.2f ms%n",
                times.millis(0.5), times.millis(0.99), times.millis(1));
        printf("The collector paused for %d ms in all%n", times.pausedMillis());
    }

    /** One live board, where the planner has White. */
    private final class Table {
        private final Reversi reversi = new Reversi();
        private final Planner<ReversiBoard, Square> planner =
                Mcts.builder().planner(UCT).seed(seed).build(reversi);
        private final UniformRandomProvider rng = RandomSource.SFC_64.create(seed);
        private ReversiBoard board = new ReversiBoard();
        private @Nullable BackgroundSearch<Square> thinking;
        private int waited;

        private int moves;
        private long visits;
        private long simulations;

        void update() {
            if (board.isOver()) {
                board = new ReversiBoard();
            } else if (board.turn() == Disc.BLACK) {
                awaitOpponent();
            } else if (thinking == null) {
                thinking = planner.start(board, Budget.time(Duration.ofMillis(think)));
            } else if (thinking.isDone()) {
                play(thinking.await());
                thinking = null;
            }
        }

        private void awaitOpponent() {
            if (waited++ == 0) {
                planner.ponder(board);
            } else if (waited > wait) {
                board.place(reversi.randomAction(board, rng));
                waited = 0;
            }
        }

        private void play(Decision<Square> decision) {
            board.place(decision.action());
            moves++;
            simulations += decision.simulations();
            visits += decision.actions().stream().mapToLong(ActionStats::visits).sum();
        }
    }
}
