package dev.mcts.examples.programs.learned;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.WinRate;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.examples.programs.cli.TreeOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Trains by {@link SelfPlay}, and now and then measures the model against an opponent that it never learns from. */
@Command(
        name = "self-play",
        description = "Learns a linear model of Connect Four in Java alone, and shows its strength rising.")
public final class SelfPlayCommand extends SeededCommand {
    private static final int FIRST_TEST = 200;
    private static final int BAR_WIDTH = 25;

    @Option(names = "--games", paramLabel = "N", description = "Games to learn from.")
    private int games = 12_800;

    @Option(names = "--simulations", paramLabel = "N", description = "The model's simulations for each move.")
    private int simulations = SelfPlay.USUAL_SIMULATIONS;

    @Option(names = "--test-games", paramLabel = "N", description = "Games in each test against plain UCT.")
    private int testGames = 200;

    @Option(names = "--opponent", paramLabel = "N", description = "Plain UCT's simulations for each move.")
    private int opponentSimulations = 1_000;

    @Mixin
    private final TreeOption tree = new TreeOption();

    @Override
    protected void run() {
        OptionChecks.atLeast("--games", games, 0);
        testGames = OptionChecks.pairedGames("--test-games", testGames);
        OptionChecks.atLeast("--opponent", opponentSimulations, 1);
        Budget budget = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1));
        int treeNodes = tree.nodes();
        SelfPlay selfPlay = new SelfPlay(budget, seed);

        printf(
                "The model with %,d simulations a move against plain UCT with %,d. A draw counts half.%n%n"
                        + "  Games  Score in %,d test games%n",
                simulations, opponentSimulations, testGames);
        report(0, test(selfPlay, budget));
        for (long played = 1, nextTest = FIRST_TEST; played <= games; played++) {
            selfPlay.playAndLearn();
            if (played == nextTest || played == games) {
                report(played, test(selfPlay, budget));
                nextTest *= 4;
            }
        }

        out().println("\nThe model's first move:");
        Planner<ConnectFourBoard, Integer> learner = selfPlay.guide(bestPlay().treeView(treeNodes));
        out().println(tree.save(ConnectFourBoard.EMPTY, learner.search(ConnectFourBoard.EMPTY, budget)));
    }

    private WinRate test(SelfPlay selfPlay, Budget budget) {
        return ConnectFourGames.scoreAgainstUct(
                selfPlay.guide(bestPlay()), budget, opponentSimulations, testGames, seed);
    }

    private UctBuilder bestPlay() {
        return SelfPlay.fullGumbel(0).seed(seed);
    }

    private void report(long played, WinRate score) {
        int filled = (int) Math.round(BAR_WIDTH * score.rate());
        String bar = "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled);
        printf("%,7d  %s  %s%n", played, bar, score);
    }
}
