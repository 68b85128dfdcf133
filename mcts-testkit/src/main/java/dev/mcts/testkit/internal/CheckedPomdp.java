package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Pomdp;
import dev.mcts.api.Step;
import dev.mcts.api.WeightedPomdp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A {@link Pomdp}, with the laws of observations and their likelihoods. */
public final class CheckedPomdp<S, A, O> extends CheckedProblem<S, A> {
    /** So many pairs of a state and an action have their observations counted. */
    private static final int PAIRS_COUNTED = 32;

    private static final int DRAWS_PER_PAIR = 600;

    private record Outcome<S, O>(S state, O observation) {}

    private final Pomdp<S, A, O> pomdp;
    private final Set<List<Object>> counted = new HashSet<>();
    private final LikelihoodFit fit = new LikelihoodFit();

    public CheckedPomdp(Pomdp<S, A, O> pomdp, Options options) {
        super(pomdp, options);
        this.pomdp = pomdp;
    }

    @Override
    void checkConstants() {
        CheckedMdp.checkDiscount(calls.call("discount", pomdp::discount));
    }

    @Override
    boolean isTerminal(S state) {
        return calls.call("isTerminal", () -> pomdp.isTerminal(state), state);
    }

    @Override
    ActionSpace<A> actions(S state) {
        return calls.call("actions", () -> pomdp.actions(state), state);
    }

    @Override
    Step<S> step(S state, A action, long seed) {
        ObservedStep<S, O> step = observedStep(state, action, seed);
        return new Step<>(step.state(), finite(step.reward(), "the reward of step", state, action));
    }

    @Override
    String transition() {
        return "step";
    }

    @Override
    Map<String, Object> answers(S state, boolean terminal) {
        return Map.of();
    }

    @Override
    void checkObservations(S state, A action, long seed) {
        ObservedStep<S, O> step = observedStep(state, action, seed);
        checkSameValue(
                step.observation(),
                observedStep(state, action, seed).observation(),
                "the observation of step",
                state,
                action);
        if (pomdp instanceof WeightedPomdp<S, A, O> weighted) {
            likelihood(weighted, state, action, step.state(), step.observation());
        }
        if (counted.size() < PAIRS_COUNTED && !counted.contains(List.of(state, action))) {
            checkManyDraws(state, action, seed);
            counted.add(List.of(state, action));
        }
    }

    private void checkManyDraws(S state, A action, long seed) {
        Map<Outcome<S, O>, Integer> counts = new LinkedHashMap<>();
        for (int draw = 1; draw <= DRAWS_PER_PAIR; draw++) {
            ObservedStep<S, O> step = observedStep(state, action, seed + draw);
            counts.merge(new Outcome<>(step.state(), step.observation()), 1, Integer::sum);
        }
        Map<O, S> firstLive = new HashMap<>();
        Map<S, List<LikelihoodFit.Count>> bySuccessor = new LinkedHashMap<>();
        counts.forEach((outcome, count) -> {
            S other = isTerminal(outcome.state) ? null : firstLive.putIfAbsent(outcome.observation, outcome.state);
            if (other != null) {
                checkSameActions(other, outcome.state, outcome.observation);
            }
            if (pomdp instanceof WeightedPomdp<S, A, O> weighted) {
                double likelihood = likelihood(weighted, state, action, outcome.state, outcome.observation);
                bySuccessor
                        .computeIfAbsent(outcome.state, next -> new ArrayList<>())
                        .add(new LikelihoodFit.Count(outcome.observation, count, likelihood));
            }
        });
        bySuccessor.forEach((next, observed) -> fit.add(state, action, next, observed));
    }

    private ObservedStep<S, O> observedStep(S state, A action, long seed) {
        ObservedStep<S, O> step = calls.call("step", () -> pomdp.step(state, action, calls.rng(seed)), state, action);
        if (step.state() == null || step.observation() == null) {
            throw new Breach(
                    Law.NO_NULLS,
                    "step(%s, %s) gave a null %s.",
                    state,
                    action,
                    step.state() == null ? "state" : "observation");
        }
        return step;
    }

    private double likelihood(WeightedPomdp<S, A, O> weighted, S state, A action, S next, O observation) {
        double answer = calls.call(
                "likelihood",
                () -> weighted.likelihood(state, action, next, observation),
                state,
                action,
                next,
                observation);
        if (finite(answer, "likelihood", state, action, next, observation) <= 0) {
            throw new Breach(
                    Law.LIKELIHOOD_RANGE,
                    "%s gave %s, though step gave that very observation.",
                    Text.call("likelihood", state, action, next, observation),
                    answer);
        }
        return answer;
    }
}
