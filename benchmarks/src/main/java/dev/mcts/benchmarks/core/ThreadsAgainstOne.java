package dev.mcts.benchmarks.core;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.core.Matches;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.TreasureHunt;
import java.time.Duration;

/** Prints how two threads decide against one at equal time. Name {@code connect-four} or {@code treasure}. It needs two idle cores. */
public final class ThreadsAgainstOne {
    private static final Budget MOMENT = Budget.time(Duration.ofMillis(20));

    private ThreadsAgainstOne() {}

    public static void main(String[] args) {
        for (String problem : args) {
            switch (problem) {
                case "connect-four" -> printConnectFour();
                case "treasure" -> printTreasureHunt();
                default -> throw new IllegalArgumentException("name connect-four or treasure, not " + problem);
            }
        }
    }

    private static void printConnectFour() {
        ConnectFour game = new ConnectFour();
        System.out.println(Matches.of(game, ConnectFourBoard.EMPTY)
                .rounds(200)
                .randomOpening(2)
                .threads(1)
                .planner(
                        "two",
                        MOMENT,
                        seed -> Mcts.builder()
                                .planner(UCT)
                                .seed(seed)
                                .threads(2)
                                .build(game))
                .planner(
                        "one",
                        MOMENT,
                        seed -> Mcts.builder().planner(UCT).seed(seed).build(game))
                .play());
    }

    private static void printTreasureHunt() {
        TreasureHunt hunt = TreasureHunt.withCompass(15);
        Comparison comparison = Episodes.of(hunt, TreasureHunt.START)
                .count(20)
                .threads(1)
                .planner(
                        "two",
                        MOMENT,
                        seed -> Mcts.builder()
                                .planner(STATE_TREE)
                                .seed(seed)
                                .threads(2)
                                .build(hunt))
                .planner(
                        "one",
                        MOMENT,
                        seed -> Mcts.builder().planner(STATE_TREE).seed(seed).build(hunt))
                .play();
        System.out.println(comparison + "\ntwo less one: " + comparison.difference("two", "one"));
    }
}
