package dev.mcts.benchmarks.games;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.benchmarks.games.SameGame.Tiles;
import dev.mcts.core.Estimate;
import dev.mcts.core.Matches;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.programs.cli.CpuTime;
import java.time.Duration;
import java.util.Locale;
import org.apache.commons.rng.simple.RandomSource;

/**
 * UCT with nothing set against alpha-beta on Breakthrough and nested Monte Carlo on SameGame, at equal processor time.
 * Arguments: the rounds of two games, the milliseconds a move, and the deals.
 */
public final class Rivals {
    /** The planner has the rival's time in equal parts, each for one of about so many moves. */
    private static final int PUZZLE_MOVES = 24;

    private Rivals() {}

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 50;
        Duration time = Duration.ofMillis(args.length > 1 ? Long.parseLong(args[1]) : 10);
        int deals = args.length > 2 ? Integer.parseInt(args[2]) : 50;
        System.out.println("Breakthrough, one evaluator for both. " + againstAlphaBeta(rounds, time));
        againstNestedSearch(deals);
    }

    static UctBuilder uct(long seed) {
        return Mcts.builder().planner(UCT).seed(seed).ticker(CpuTime::threadNanos);
    }

    private static String againstAlphaBeta(int rounds, Duration time) {
        Breakthrough game = new Breakthrough();
        return Matches.of(game, Breakthrough.START)
                .rounds(rounds)
                .randomOpening(2)
                .threads(1)
                .ticker(CpuTime::threadNanos)
                .planner(
                        "UCT",
                        Budget.time(time),
                        seed -> uct(seed)
                                .problem(game)
                                .evaluator(Breakthrough::estimate)
                                .build())
                .policy(
                        "alpha-beta",
                        (pawns, rng) -> new AlphaBeta<>(game, Breakthrough::estimate, time, rng).choose(pawns))
                .play()
                .toString();
    }

    private static void againstNestedSearch(int deals) {
        SameGame game = new SameGame();
        double[] ours = new double[deals];
        double[] theirs = new double[deals];
        double timeShare = 0;
        for (int deal = 0; deal < deals; deal++) {
            Tiles tiles = SameGame.deal(deal);
            long began = CpuTime.threadNanos();
            theirs[deal] = new NestedSearch<>(game, RandomSource.SFC_64.create((long) deal))
                    .search(tiles, 2)
                    .payoff();
            long allowed = CpuTime.threadNanos() - began;
            Planner<Tiles, Integer> planner = uct(deal).build(game);
            while (!game.isTerminal(tiles)) {
                long left = Math.max(0, began + 2 * allowed - CpuTime.threadNanos());
                Budget budget = Budget.time(Duration.ofNanos(Math.min(left, allowed / PUZZLE_MOVES)));
                tiles = game.next(tiles, planner.search(tiles, budget).action());
            }
            ours[deal] = game.payoff(tiles, 0);
            timeShare += (double) (CpuTime.threadNanos() - began - allowed) / (double) allowed / deals;
        }
        System.out.format(
                Locale.ROOT,
                "SameGame, %d deals: nested search of level 2 has %s points, and UCT %s in %.0f%% of its time%n",
                deals,
                Estimate.of(theirs),
                Estimate.of(ours),
                100 * timeShare);
    }
}
