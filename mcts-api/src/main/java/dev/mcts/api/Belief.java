package dev.mcts.api;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.internal.Checks;
import dev.mcts.api.internal.PomdpCalls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * What the agent of a {@link Pomdp} believes: states with weights. Immutable, and kept by the caller.
 *
 * <pre>{@code
 * Belief<State> belief = Belief.of(possibleStarts);
 * Move move = planner.search(belief, budget).action();
 * belief = belief.update(pomdp, move, robot.carryOut(move), rng).orElseThrow();
 * }</pre>
 *
 * @param <S> the state
 */
public final class Belief<S> {
    private static final int DEFAULT_DRAWS = 4_096;
    private static final int MOST_DRAWS = 10_000_000;
    private static final int MOST_PASSES = 32;
    private static final int STATES_SHOWN = 5;

    /** A successor, with the weight of its draw and the likelihood of the observation. */
    private record Draw<S>(S state, double weight, double likelihood) {}

    private final List<S> states;
    private final double[] weights;
    private final double[] cumulative;

    /** Takes positive weights on any scale whose sum is finite. */
    private Belief(Map<S, Double> merged) {
        states = List.copyOf(merged.keySet());
        double total = merged.values().stream().reduce(0.0, Double::sum);
        weights = merged.values().stream().mapToDouble(weight -> weight / total).toArray();
        cumulative = weights.clone();
        for (int index = 1; index < cumulative.length; index++) {
            cumulative[index] += cumulative[index - 1];
        }
    }

    /**
     * Returns a belief in which every element is equally likely. A state that is listed again counts again.
     *
     * @throws IllegalArgumentException if there are no states
     */
    public static <S> Belief<S> of(List<? extends S> states) {
        return of(states, state -> 1);
    }

    /**
     * Returns a belief with weights on any scale. A state that is listed again counts again, and a weight of 0 leaves it out.
     *
     * @throws IllegalArgumentException if a weight is negative or not finite, or none is positive
     */
    public static <S> Belief<S> of(List<? extends S> states, ToDoubleFunction<? super S> weight) {
        Checks.refuse(states.isEmpty(), "a belief needs at least one state");
        List<Draw<S>> draws = new ArrayList<>();
        for (S state : states) {
            double own = Checks.notNegative("a state's weight", weight.applyAsDouble(requireNonNull(state, "state")));
            draws.add(new Draw<>(state, 1, own));
        }
        return merge(draws)
                .orElseThrow(() -> new IllegalArgumentException("a belief needs a state with a positive weight"));
    }

    /** Draws a state by its weight. */
    public S sample(UniformRandomProvider rng) {
        return states.get(indexAt(rng.nextDouble()));
    }

    /** Returns the total weight of the states that pass a test, from 0 to 1. */
    public double probability(Predicate<? super S> event) {
        double total = 0;
        for (int index = 0; index < weights.length; index++) {
            total += event.test(states.get(index)) ? weights[index] : 0;
        }
        return total / cumulative[cumulative.length - 1];
    }

    /** Returns a new map of the distinct states and their weights, which add up to 1. */
    public Map<S, Double> weights() {
        Map<S, Double> map = new LinkedHashMap<>();
        for (int index = 0; index < weights.length; index++) {
            map.put(states.get(index), weights[index]);
        }
        return map;
    }

    /** Returns the belief of one who has learned that an event holds, or nothing if no state passes the test. */
    public Optional<Belief<S>> given(Predicate<? super S> event) {
        if (states.stream().allMatch(event)) {
            return Optional.of(this);
        }
        Map<S, Double> kept = weights();
        kept.keySet().removeIf(state -> !event.test(state));
        return kept.isEmpty() ? Optional.empty() : Optional.of(new Belief<>(kept));
    }

    /**
     * Returns the belief after an action and its observation, from 4,096 draws. Terminal states are dropped first, since an
     * action was taken.
     *
     * <p>The result is empty if no draw explains the observation: build a new belief then, from what you know of the
     * problem. That is always so for observations that never repeat, unless the problem is a {@link WeightedPomdp}.
     *
     * @throws IllegalArgumentException if every state is terminal
     * @throws ModelException if the problem breaks its contract
     */
    public <A, O> Optional<Belief<S>> update(Pomdp<S, A, O> pomdp, A action, O observation, UniformRandomProvider rng) {
        return update(pomdp, action, observation, rng, DEFAULT_DRAWS);
    }

    /**
     * Updates with about so many draws. Each state gets its share of them, and at least one, so a rare state is not lost.
     * Only a belief with more states than draws is resampled first. The draws are repeated, up to 32 times, until a quarter
     * of that many explain the observation.
     *
     * @throws IllegalArgumentException if every state is terminal, or {@code draws} is not from 1 to 10,000,000
     * @throws ModelException if the problem breaks its contract
     */
    public <A, O> Optional<Belief<S>> update(
            Pomdp<S, A, O> pomdp, A action, O observation, UniformRandomProvider rng, int draws) {
        requireNonNull(action, "action");
        requireNonNull(observation, "observation");
        Checks.between("draws", draws, 1, MOST_DRAWS);
        Belief<S> live = given(state -> !pomdp.isTerminal(state))
                .orElseThrow(() -> new IllegalArgumentException("belief must have a live state, but was " + this));
        List<Draw<S>> fitting = new ArrayList<>();
        for (int pass = 0; pass < MOST_PASSES && fitting.size() < draws / 4.0; pass++) {
            Belief<S> before = live.states.size() > draws ? live.resampled(draws, rng) : live;
            for (int index = 0; index < before.weights.length; index++) {
                S state = before.states.get(index);
                int count = (int) Math.ceil(draws * before.weights[index]);
                for (int draw = 0; draw < count; draw++) {
                    ObservedStep<S, O> step = PomdpCalls.step(pomdp, state, action, rng);
                    double likelihood = pomdp instanceof WeightedPomdp<S, A, O> weighted
                            ? PomdpCalls.likelihood(weighted, state, action, step.state(), observation)
                            : observation.equals(step.observation()) ? 1 : 0;
                    if (likelihood > 0) {
                        fitting.add(new Draw<>(step.state(), before.weights[index] / count, likelihood));
                    }
                }
            }
        }
        return merge(fitting);
    }

    /** Returns the likeliest states, for people to read. The layout may change. */
    @Override
    public String toString() {
        String rest = states.size() > STATES_SHOWN ? ", and " + (states.size() - STATES_SHOWN) + " more]" : "]";
        return IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -weights[index]))
                .limit(STATES_SHOWN)
                .map(index -> String.format(Locale.ROOT, "%s %.3g", states.get(index), weights[index]))
                .collect(Collectors.joining(", ", "Belief[", rest));
    }

    /** Systematic resampling: one draw places a comb of evenly spaced points. */
    private Belief<S> resampled(int count, UniformRandomProvider rng) {
        double offset = rng.nextDouble();
        Map<S, Double> picked = new LinkedHashMap<>();
        for (int point = 0; point < count; point++) {
            picked.merge(states.get(indexAt((point + offset) / count)), 1.0, Double::sum);
        }
        return new Belief<>(picked);
    }

    private int indexAt(double share) {
        int found = Arrays.binarySearch(cumulative, share);
        return Math.min(found < 0 ? -found - 1 : found + 1, cumulative.length - 1);
    }

    /** Likelihoods count relative to the highest, so that neither tiny nor huge ones leave the range of a double. */
    private static <S> Optional<Belief<S>> merge(List<Draw<S>> draws) {
        double highest = draws.stream().mapToDouble(Draw::likelihood).max().orElse(0);
        Map<S, Double> merged = new LinkedHashMap<>();
        for (Draw<S> draw : draws) {
            double weight = draw.weight * (draw.likelihood / highest);
            if (weight > 0) {
                merged.merge(draw.state, weight, Double::sum);
            }
        }
        return merged.isEmpty() ? Optional.empty() : Optional.of(new Belief<>(merged));
    }
}
