package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Pig;
import dev.mcts.examples.problems.Pig.Move;
import dev.mcts.examples.problems.Pig.Turn;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.WinRate;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** UCT against "hold at 20". It uses that same rule in its rollouts, and improves on it by minding the score. */
@Command(name = "pig", description = "Plays the dice game Pig against the rule 'hold at 20'.")
public final class PigCommand extends DemoCommand {

    @Option(names = "--goal", paramLabel = "N", description = "The points that win, up to 1,000.")
    private int goal = 50;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Prints the win rate of this many games, not the moves of one.")
    private @Nullable Integer games;

    public PigCommand() {
        super(/* simulations= */ 10_000);
    }

    @Override
    protected void run() {
        Pig pig = new Pig(OptionChecks.between("--goal", goal, 1, 1_000));
        Budget budget = budget();
        UniformRandomProvider die = RandomSource.SPLIT_MIX_64.create(seed);
        if (games == null) {
            out().println(plannerWins(pig, 0, budget, die) ? "UCT wins." : "The rule wins.");
            return;
        }
        int count = OptionChecks.atLeast("--games", games, 1);
        int wins = 0;
        try (Progress progress = progress("games", count)) {
            for (int game = 0; game < count; game++) {
                // Beginning is an advantage, so the seats alternate.
                wins += plannerWins(pig, game % 2, budget, die) ? 1 : 0;
                progress.step();
            }
        }
        out().println("UCT won " + wins + " of " + count + " games: " + new WinRate(wins, count));
    }

    private boolean plannerWins(Pig pig, int seat, Budget budget, UniformRandomProvider die) {
        Planner<Turn, Move> planner = Mcts.builder()
                .planner(UCT)
                .seed(die.nextLong())
                .treeView(tree.hasSaved() ? 0 : tree.nodes())
                .problem(pig) // From here on, hooks know the types of states and actions.
                .rollout((turn, rng) -> Pig.holdAtTwenty(turn))
                .build();
        Turn turn = Pig.START;
        while (!pig.isTerminal(turn)) {
            Move move;
            if (turn.player() == seat) {
                Decision<Move> decision = tree.saveFirst(turn, planner.search(turn, budget));
                move = decision.action();
                if (games == null) {
                    printf(
                            "UCT %3d, rule %3d, stake %2d: %s, to win %.0f%%%n",
                            turn.banked(), turn.opponent(), turn.stake(), move, 100 * decision.value());
                }
            } else {
                move = Pig.holdAtTwenty(turn);
            }
            turn = pig.next(turn, move, die);
        }
        return pig.payoff(turn, seat) == 1;
    }
}
