package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Matches;
import dev.mcts.core.Mcts;
import dev.mcts.core.Standings;
import dev.mcts.core.WinRate;
import dev.mcts.examples.problems.Pig;
import dev.mcts.examples.problems.Pig.Move;
import dev.mcts.examples.problems.Pig.Turn;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.Progress;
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
        if (games == null) {
            showGame(pig, budget);
            return;
        }
        int count = OptionChecks.pairedGames("--games", games);
        if (tree.isSet()) {
            tree.save(Pig.START, planner(pig, seed).search(Pig.START, budget));
        }
        Standings standings;
        try (Progress progress = progress("games", count)) {
            standings = Matches.of(pig, Pig.START)
                    .rounds(count / 2)
                    .seed(seed)
                    .threads(1)
                    .planner("UCT", budget, own -> planner(pig, own))
                    .policy("rule", (turn, rng) -> Pig.holdAtTwenty(turn))
                    .afterEach(result -> progress.step())
                    .play();
        }
        WinRate score = standings.score("UCT");
        out().println("UCT won " + Math.round(score.rate() * count) + " of " + count + " games: " + score);
    }

    private void showGame(Pig pig, Budget budget) {
        UniformRandomProvider die = RandomSource.SPLIT_MIX_64.create(seed);
        Planner<Turn, Move> planner = planner(pig, die.nextLong());
        Turn turn = Pig.START;
        while (!pig.isTerminal(turn)) {
            Move move = Pig.holdAtTwenty(turn);
            if (turn.player() == 0) {
                Decision<Move> decision = tree.saveFirst(turn, planner.search(turn, budget));
                move = decision.action();
                printf(
                        "UCT %3d, rule %3d, stake %2d: %s, to win %.0f%%%n",
                        turn.banked(), turn.opponent(), turn.stake(), move, 100 * decision.value());
            }
            turn = pig.next(turn, move, die);
        }
        out().println(pig.payoff(turn, 0) == 1 ? "UCT wins." : "The rule wins.");
    }

    private Planner<Turn, Move> planner(Pig pig, long plannerSeed) {
        return Mcts.builder()
                .planner(UCT)
                .seed(plannerSeed)
                .treeView(tree.hasSaved() ? 0 : tree.nodes())
                .problem(pig) // From here on, hooks know the types of states and actions.
                .rollout((turn, rng) -> Pig.holdAtTwenty(turn))
                .build();
    }
}
