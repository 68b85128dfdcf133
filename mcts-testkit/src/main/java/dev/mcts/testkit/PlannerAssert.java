package dev.mcts.testkit;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.api.Step;
import dev.mcts.api.StochasticGame;
import dev.mcts.testkit.internal.ChancelessGame;
import dev.mcts.testkit.internal.HypothesisTests;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on how well a planner plays, measured with a new planner for each of the seeds 0, 1, 2 and so on.
 *
 * <pre>{@code
 * assertThatPlanner(seed -> Mcts.builder().planner(UCT).seed(seed).build(mdp))
 *         .withBudget(Budget.simulations(500))
 *         .picks(LEFT, start, 0.95)
 *         .earnsAtLeast(0.9, mdp, start);
 * }</pre>
 *
 * <p>They allow for sampling error: a claim fails only if the results fall so far short that luck would explain it
 * about once in a thousand times. A true claim therefore survives a change of seeds, and a slightly false one may
 * pass. Four times the seeds halve that margin.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class PlannerAssert<S, A> extends AbstractAssert<PlannerAssert<S, A>, LongFunction<Planner<S, A>>> {
    private static final int MIN_SEEDS = 10;

    private Budget budget = Budget.simulations(1_000);
    private int seeds = 100;
    private int maxSteps = 1_000;

    PlannerAssert(LongFunction<Planner<S, A>> plannerOfSeed) {
        super(requireNonNull(plannerOfSeed, "plannerOfSeed"), PlannerAssert.class);
    }

    /** Sets the budget of each search. The default is 1,000 simulations. */
    public PlannerAssert<S, A> withBudget(Budget budget) {
        this.budget = requireNonNull(budget, "budget");
        return this;
    }

    /**
     * Sets the number of seeds, and so of searches or episodes. The default is 100.
     *
     * @throws IllegalArgumentException if there are fewer than 10, too few to judge the sampling error by
     */
    public PlannerAssert<S, A> withSeeds(int seeds) {
        this.seeds = SettingChecks.atLeast(MIN_SEEDS, "seeds", seeds);
        return this;
    }

    /**
     * Sets the length at which an episode is stopped. An MDP keeps its return so far; a game that is unfinished has no
     * payoff, and fails the assertion. The default is 1,000.
     *
     * @throws IllegalArgumentException if {@code steps} is less than 1
     */
    public PlannerAssert<S, A> withMaxSteps(int steps) {
        this.maxSteps = SettingChecks.atLeast(1, "steps", steps);
        return this;
    }

    /**
     * Checks that the planner picks an action in a state for at least a share of all seeds. With 100 seeds, a share of
     * 0.95 needs 87 picks, and a share of 1 needs all 100.
     *
     * @throws IllegalArgumentException if {@code share} is not in (0, 1], or is so low that no result could fail
     */
    public PlannerAssert<S, A> picks(A action, S state, double share) {
        return picks(String.valueOf(action), action::equals, state, share);
    }

    /**
     * Checks, as {@link #picks} does, that the planner picks an action that passes a test.
     *
     * @throws IllegalArgumentException if {@code share} is not in (0, 1], or is so low that no result could fail
     */
    public PlannerAssert<S, A> picksMatching(Predicate<? super A> isGood, S state, double share) {
        return picks("a matching action", isGood, state, share);
    }

    /**
     * Checks that the mean discounted return of whole episodes is at least {@code mean}. The margin comes from the
     * spread of the returns seen, so a return that is both rare and large needs enough seeds to turn up.
     *
     * @throws IllegalArgumentException if {@code mean} is not finite or the start is terminal
     */
    public PlannerAssert<S, A> earnsAtLeast(double mean, Mdp<S, A> mdp, S start) {
        if (mdp.isTerminal(start)) {
            throw SettingChecks.terminalStart(start);
        }
        return meanIsAtLeast(mean, "return", (planner, rng) -> {
            S state = start;
            double total = 0;
            double weight = 1;
            for (int steps = 0; steps < maxSteps && !mdp.isTerminal(state); steps++) {
                Step<S> step = mdp.step(state, legalChoice(planner, state, mdp.actions(state)), rng);
                total += weight * step.reward();
                weight *= mdp.discount();
                state = step.state();
            }
            return total;
        });
    }

    /**
     * Checks that the planner's mean payoff is at least {@code mean} when it moves for {@code player} and
     * {@code opponent} moves for all the others. {@code game::randomAction} makes a random opponent.
     *
     * @throws IllegalArgumentException if {@code mean} is not finite or the start is terminal
     * @throws IndexOutOfBoundsException if the game has no such player
     */
    public PlannerAssert<S, A> earnsAtLeast(double mean, Game<S, A> game, S start, int player, Policy<S, A> opponent) {
        return earnsAtLeast(mean, new ChancelessGame<>(game), start, player, opponent, game.hasValueStates());
    }

    /**
     * Checks the same for a game with chance.
     *
     * @throws IllegalArgumentException if {@code mean} is not finite or the start is terminal
     * @throws IndexOutOfBoundsException if the game has no such player
     */
    public PlannerAssert<S, A> earnsAtLeast(
            double mean, StochasticGame<S, A> game, S start, int player, Policy<S, A> opponent) {
        return earnsAtLeast(mean, game, start, player, opponent, true);
    }

    private PlannerAssert<S, A> earnsAtLeast(
            double mean, StochasticGame<S, A> game, S start, int player, Policy<S, A> opponent, boolean hasEquals) {
        Objects.checkIndex(player, game.players());
        if (game.isTerminal(start)) {
            throw SettingChecks.terminalStart(start);
        }
        return meanIsAtLeast(mean, "payoff", (planner, rng) -> {
            S state = start;
            for (int steps = 0; !game.isTerminal(state); steps++) {
                if (steps == maxSteps) {
                    throw new AssertionError("A game was unfinished after " + steps + " steps. See withMaxSteps.");
                }
                A action = game.player(state) != player
                        ? opponent.choose(state, rng)
                        : hasEquals ? legalChoice(planner, state, game.actions(state)) : choice(planner, state);
                state = game.next(state, action, rng);
            }
            return game.payoff(state, player);
        });
    }

    private PlannerAssert<S, A> picks(String wanted, Predicate<? super A> isGood, S state, double share) {
        int needed = HypothesisTests.successesNeeded(seeds, share);
        Failures.describe(info, () -> {
            List<String> misses = new ArrayList<>();
            for (int seed = 0; seed < seeds; seed++) {
                A action = choice(actual.apply(seed), state);
                if (!isGood.test(action)) {
                    misses.add(action + " with seed " + seed);
                }
            }
            int picked = seeds - misses.size();
            if (picked < needed) {
                throw new AssertionError("Expected " + wanted + " in " + state + " for a share of at least " + share
                        + ", which needs " + needed + " of " + seeds + " seeds, but it was picked for " + picked
                        + ".\nThe first other picks: " + misses.subList(0, Math.min(5, misses.size())));
            }
        });
        return this;
    }

    private PlannerAssert<S, A> meanIsAtLeast(
            double mean, String quantity, ToDoubleBiFunction<Planner<S, A>, UniformRandomProvider> episode) {
        SettingChecks.finite("mean", mean);
        Failures.describe(info, () -> {
            double[] results = new double[seeds];
            for (int seed = 0; seed < seeds; seed++) {
                // The world must not draw the planner's own numbers, or the planner would know the future.
                UniformRandomProvider world = RandomSource.SFC_64.create(~(long) seed);
                results[seed] = episode.applyAsDouble(actual.apply(seed), world);
            }
            HypothesisTests.checkMean(results, mean, quantity);
        });
        return this;
    }

    private A choice(Planner<S, A> planner, S state) {
        return planner.search(state, budget).action();
    }

    private A legalChoice(Planner<S, A> planner, S state, ActionSpace<A> legal) {
        A action = choice(planner, state);
        if (legal.canTestLegality() && !legal.contains(action)) {
            throw new AssertionError("The planner picked " + action + " in " + state + ", where it is not legal.");
        }
        return action;
    }
}
