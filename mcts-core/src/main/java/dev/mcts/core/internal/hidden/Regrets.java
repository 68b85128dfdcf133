package dev.mcts.core.internal.hidden;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.core.internal.uct.UctOptions;
import dev.mcts.core.internal.view.ViewNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * What one player has learned at one choice by regret matching: the mix to play now, and the average of the mixes, which is
 * what tends to an equilibrium. Its owner locks it.
 */
final class Regrets<A> {
    /** Payoffs are taken times this, so that no weighted sum of them overflows. */
    static final double SHRINK = 0x1p-128;

    final List<A> actions;
    /** Each action's worth lately, or NaN. */
    final double[] values;

    private final double[] regrets;
    private final double[] mix;
    private final double[] average;
    private final long[] visits;

    Regrets(List<A> actions) {
        this.actions = actions;
        values = new double[actions.size()];
        regrets = new double[actions.size()];
        mix = new double[actions.size()];
        average = new double[actions.size()];
        visits = new long[actions.size()];
        Arrays.fill(values, Double.NaN);
        Arrays.fill(mix, 1.0 / mix.length);
    }

    int size() {
        return mix.length;
    }

    double chance(int action) {
        return mix[action];
    }

    /** Draws from the mix, or with a given chance uniformly. */
    int draw(double uniformShare, UniformRandomProvider rng) {
        double luck = rng.nextDouble();
        return luck < uniformShare ? rng.nextInt(mix.length) : pick(mix, (luck - uniformShare) / (1 - uniformShare));
    }

    /** Counts a visit of an action, and returns how many it has had. */
    long count(int action) {
        return ++visits[action];
    }

    /**
     * Regrets each action by how much more it is worth than the mix, and returns the worth of the mix.
     *
     * @param floor what a regret cannot fall below
     */
    double learn(double[] worths, double weight, double floor) {
        // Measured from one of them, equal worths give no regret at all, whatever the rounding.
        double mean = 0;
        for (int action = 0; action < mix.length; action++) {
            mean += mix[action] * (worths[action] - worths[0]);
        }
        double total = 0;
        for (int action = 0; action < mix.length; action++) {
            regrets[action] = Math.max(floor, regrets[action] + weight * (worths[action] - worths[0] - mean));
            total += Math.max(0, regrets[action]);
        }
        for (int action = 0; action < mix.length; action++) {
            mix[action] = total > 0 ? Math.max(0, regrets[action]) / total : 1.0 / mix.length;
        }
        return worths[0] + mean;
    }

    void addMixToAverage(double weight) {
        for (int action = 0; action < mix.length; action++) {
            average[action] += weight * mix[action];
        }
    }

    /**
     * Returns the average mix as an answer, with the action that the luck draws first and the others by their chance.
     *
     * @param luck from 0 to 1
     */
    Decision.Builder<A> answer(double luck, Object root, int player, UctOptions.@Nullable View view) {
        double[] weights = Arrays.stream(average).sum() > 0 ? average : mix;
        double total = Arrays.stream(weights).sum();
        int drawn = pick(weights, luck * total);
        Map<A, Double> chances = new HashMap<>();
        List<ActionStats<A>> ranked = new ArrayList<>();
        IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        action -> action == drawn ? Double.NEGATIVE_INFINITY : -weights[action]))
                .forEach(action -> {
                    chances.merge(actions.get(action), weights[action] / total, Double::sum);
                    ranked.add(ActionStats.of(actions.get(action), visits[action], values[action] / SHRINK));
                });
        Decision.Builder<A> decision =
                Decision.builder(ranked).probabilities(action -> requireNonNull(chances.get(action)));
        return view == null
                ? decision
                : decision.detail(view.detail().apply(ViewNode.ofActions(root, player, ranked, view.maxNodes())));
    }

    /** Returns the action at a point of the weights laid end to end. It has a positive weight, whatever the rounding. */
    private static int pick(double[] weights, double point) {
        int last = 0;
        double left = point;
        for (int action = 0; action < weights.length && left >= 0; action++) {
            last = weights[action] > 0 ? action : last;
            left -= weights[action];
        }
        return last;
    }
}
