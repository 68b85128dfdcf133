package dev.mcts.continuous;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.kruct.CheckedNoise;
import dev.mcts.continuous.internal.kruct.KrUctSearch;
import dev.mcts.continuous.internal.kruct.KrUctSettings;
import dev.mcts.continuous.internal.kruct.NoisyProblems;
import dev.mcts.continuous.internal.kruct.Refinement;
import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Builds kernel regression UCT (Yee, Lisý and Bowling, 2016), for actions that are executed with noise. The problem's
 * transition executes an action exactly, and should have no chance of its own, since each action is executed once. An
 * {@link ActionNoise} describes the unsteady hand, and every executed action is evidence about those near it:
 *
 * <pre>
 * W(a) = sum of similarity(a, b) * visits(b)        E(a) = sum of similarity(a, b) * returns(b) / W(a)
 * </pre>
 *
 * UCB selects on {@code E} and {@code W}. A state starts with its listed actions, at most 2,048 and tried in order, and
 * widening adds noisy versions of the selected one. So with a finite space the decision may lie outside the list. Any
 * other space is also sampled, and the decision stays within it if it can test that.
 *
 * <p>For {@link #actionWidening}, {@code N} counts the visits of a state, and the default is {@code N^0.5}. It bounds
 * the listed and refined actions, and separately the sampled ones. An action that ends the episode is refined at every
 * visit. Any other is, between refinements, replaced by an executed one in proportion to their similarity. Rollouts
 * perturb their actions, unless they come from a factory. A node is an action or a state, and a full tree stops growing.
 *
 * <p>Unless you set the exploration, an action that ends the episode gets a quarter of the bonus, since no deeper search
 * can raise its value.
 */
public final class KrUctBuilder extends ContinuousBuilder<KrUctBuilder> {
    private static final int MOST_DRAWS = 1_000;
    private static final double LAST_ACTION_SHARE = 0.25;

    private int draws = 2;
    private double minSimilarity = 0.02;
    private double caution = 0.25;

    KrUctBuilder() {}

    /**
     * Sets how many actions widening draws in order to keep the one with the least {@code W}. The default is 2. The
     * paper has 10, which finds mostly wide misses.
     *
     * @throws IllegalArgumentException if {@code count} is not from 1 to 1,000
     */
    public KrUctBuilder refinementDraws(int count) {
        draws = Checks.between("refinementDraws", count, 1, MOST_DRAWS);
        return this;
    }

    /**
     * Sets how similar to the selected action a noisy version must be for widening to consider it. The default is 0.02.
     *
     * @throws IllegalArgumentException if {@code similarity} is not in [0, 1]
     */
    public KrUctBuilder minSimilarity(double similarity) {
        minSimilarity = Checks.fraction("minSimilarity", similarity);
        return this;
    }

    /**
     * Sets how much the decision distrusts thin evidence: it ranks by {@code E} less this multiple of the exploration
     * bonus. The default is 0.25. Less lets a lucky return decide, and more prefers a crowded aim to a good one. The
     * paper has 0.001.
     *
     * @throws IllegalArgumentException if {@code share} is negative or not finite
     */
    public KrUctBuilder caution(double share) {
        caution = Checks.notNegative("caution", share);
        return this;
    }

    /**
     * Binds an MDP.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public <S, A> KrUctSetup<S, A> problem(Mdp<S, A> mdp, ActionNoise<S, A> noise) {
        CheckedNoise<S, A> checked = checked(noise);
        return setup(Simulator.ofMdp(mdp), NoisyProblems.ofMdp(mdp, checked), checked);
    }

    /**
     * Binds a game, in which each player maximises their own payoff.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public <S, A> KrUctSetup<S, A> problem(StochasticGame<S, A> game, ActionNoise<S, A> noise) {
        return game(Simulator.ofStochasticGame(game), checked(noise));
    }

    /** Binds a game whose actions are candidates, as {@link #problem(StochasticGame, ActionNoise)} does. */
    public <S, A> KrUctSetup<S, A> problem(Game<S, A> game, ActionNoise<S, A> noise) {
        return game(Simulator.ofGame(game), checked(noise));
    }

    @Override
    KrUctBuilder self() {
        return this;
    }

    private <S, A> KrUctSetup<S, A> game(Simulator<S, A> exact, CheckedNoise<S, A> noise) {
        return setup(exact, NoisyProblems.ofGame(exact, noise), noise);
    }

    /** The setup gets the noisy problem, so that its rollouts perturb their actions. */
    private <S, A> KrUctSetup<S, A> setup(Simulator<S, A> exact, Simulator<S, A> noisy, CheckedNoise<S, A> noise) {
        Settings settings = settings();
        Exploration exploration = chosenExploration();
        Widening widening = actionWideningOr(new Widening(1, 0.5));
        Refinement refinement = new Refinement(draws, minSimilarity, caution, hasExploration() ? 1 : LAST_ACTION_SHARE);
        return new KrUctSetup<>(
                settings(),
                noisy,
                (rng, rollout, rolloutSteps) -> new KrUctSearch<>(
                        exact.fork(),
                        rng,
                        rollout,
                        new KrUctSettings(
                                settings.horizon(exact.discount()),
                                settings.horizonBindsFrom(exact, rolloutSteps),
                                settings.reuse(),
                                bytes -> nodesPerThread(settings, bytes),
                                exploration,
                                widening),
                        noise,
                        refinement));
    }

    private static <S, A> CheckedNoise<S, A> checked(ActionNoise<S, A> noise) {
        requireNonNull(noise, "noise");
        return new CheckedNoise<>() {
            @Override
            protected A draw(S state, A intended, UniformRandomProvider rng) {
                return noise.perturb(state, intended, rng);
            }

            @Override
            protected double density(S state, A intended, A executed) {
                return noise.similarity(state, intended, executed);
            }
        };
    }
}
