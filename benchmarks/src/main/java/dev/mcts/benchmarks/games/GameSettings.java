package dev.mcts.benchmarks.games;

import static dev.mcts.benchmarks.games.Rivals.uct;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.api.Planner;
import dev.mcts.core.Matches;
import dev.mcts.core.UctSetup;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.Reversi;
import dev.mcts.examples.problems.ReversiBoard;
import java.time.Duration;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/**
 * Scores on three games: of the rollout options against the default at equal processor time, or of each skill against the
 * one below. Arguments: {@code rollouts} or {@code skill}, the rounds of two games, and the milliseconds a move for rollouts.
 */
public final class GameSettings<S, A> {
    private static final double[] SKILLS = {0, 0.25, 0.5, 0.75};

    private final String name;
    private final Game<S, A> game;
    private final S start;

    private GameSettings(String name, Game<S, A> game, S start) {
        this.name = name;
        this.game = game;
        this.start = start;
    }

    public static void main(String[] args) {
        boolean ofSkill = args.length > 0 && args[0].equals("skill");
        int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 50;
        Budget time = Budget.time(Duration.ofMillis(args.length > 2 ? Long.parseLong(args[2]) : 5));
        for (GameSettings<?, ?> settings : new GameSettings<?, ?>[] {
            new GameSettings<>("Connect Four", new ConnectFour(), ConnectFourBoard.EMPTY),
            new GameSettings<>("Breakthrough", new Breakthrough(), Breakthrough.START),
            new GameSettings<>("Reversi", new Reversi(), new ReversiBoard())
        }) {
            if (ofSkill) {
                settings.compareSkills(rounds);
            } else {
                settings.compareRollouts("mast", setup -> setup.mast(true), rounds, time);
                settings.compareRollouts("decisiveMoves", setup -> setup.decisiveMoves(true), rounds, time);
            }
        }
    }

    private void compareRollouts(String option, UnaryOperator<UctSetup<S, A>> setting, int rounds, Budget time) {
        report(
                option,
                matches(rounds)
                        .planner(
                                option,
                                time,
                                seed -> setting.apply(uct(seed).problem(game)).build())
                        .planner("default", time, seed -> uct(seed).build(game)));
    }

    private void compareSkills(int rounds) {
        Budget ample = Budget.simulations(1_000_000);
        for (int level = 0; level < SKILLS.length; level++) {
            String label = "skill " + SKILLS[level];
            Matches<S, S, A> matches = matches(rounds).planner(label, ample, skilled(SKILLS[level]));
            report(
                    label,
                    level == 0
                            ? matches.policy("random", game::randomAction)
                            : matches.planner("below", ample, skilled(SKILLS[level - 1])));
        }
    }

    private LongFunction<Planner<S, A>> skilled(double skill) {
        return seed -> uct(seed).skill(skill).build(game);
    }

    private Matches<S, S, A> matches(int rounds) {
        return Matches.of(game, start).rounds(rounds).randomOpening(2).threads(1);
    }

    private void report(String contender, Matches<S, S, A> matches) {
        System.out.format(
                Locale.ROOT, "%-13s %-14s %s%n", name, contender, matches.play().score(contender));
    }
}
