package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.WinRate;
import dev.mcts.examples.problems.Reversi;
import dev.mcts.examples.problems.ReversiBoard;
import dev.mcts.examples.problems.ReversiBoard.Disc;
import dev.mcts.examples.problems.ReversiBoard.Square;
import dev.mcts.examples.programs.cli.OptionChecks;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Whole games on one live board each, which goes to the planner as it is. */
@Command(name = "reversi", description = "Plays Reversi, written as a mutable class, against random moves.")
public final class ReversiCommand extends DemoCommand {
    private final Reversi reversi = new Reversi();

    @Option(names = "--games", paramLabel = "N", description = "Games to play. UCT has Black in the odd ones.")
    private int games = 4;

    @Option(names = "--boards", description = "Prints the board after every move.")
    private boolean boards;

    public ReversiCommand() {
        super(/* simulations= */ 500);
    }

    @Override
    protected void run() {
        OptionChecks.atLeast("--games", games, 1);
        Budget budget = budget();
        Planner<ReversiBoard, Square> planner =
                Mcts.builder().planner(UCT).seed(seed).treeView(tree.nodes()).build(reversi);
        UniformRandomProvider rng = RandomSource.SFC_64.create(seed);

        double wins = 0;
        for (int game = 0; game < games; game++) {
            Disc side = game % 2 == 0 ? Disc.BLACK : Disc.WHITE;
            ReversiBoard end = play(planner, budget, side, rng);
            int own = end.count(side);
            int other = end.count(side.opposite());
            wins += own > other ? 1 : own == other ? 0.5 : 0;
            printf("Game %d: UCT (%s) %d, random %d%n", game + 1, name(side), own, other);
        }
        out().println("UCT won " + WinRate.of(wins, games));
    }

    private ReversiBoard play(
            Planner<ReversiBoard, Square> planner, Budget budget, Disc plannerSide, UniformRandomProvider rng) {
        ReversiBoard board = new ReversiBoard();
        while (!board.isOver()) {
            Disc mover = board.turn();
            Square move = mover == plannerSide
                    ? tree.saveFirst(board, planner.search(board, budget)).action()
                    : reversi.randomAction(board, rng);
            board.place(move);
            if (boards) {
                out().println(name(mover) + " plays " + move + "\n" + board + "\n");
            }
        }
        return board;
    }

    private static String name(Disc side) {
        return side == Disc.BLACK ? "Black" : "White";
    }
}
