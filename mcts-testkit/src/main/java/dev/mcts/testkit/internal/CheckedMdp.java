package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Mdp;
import dev.mcts.api.MutableStates;
import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An {@link Mdp}, with the laws of coordinates if it is continuous. */
public final class CheckedMdp<S, A> extends CheckedProblem<S, A> {
    private final Mdp<S, A> mdp;

    public CheckedMdp(Mdp<S, A> mdp, Options options) {
        super(mdp, options);
        this.mdp = mdp;
    }

    @Override
    void checkConstants() {
        checkDiscount(calls.call("discount", mdp::discount));
    }

    static void checkDiscount(double discount) {
        if (!(0 <= discount && discount <= 1)) {
            throw new Breach(Law.DISCOUNT_RANGE, "discount() gave %s.", discount);
        }
    }

    @Override
    boolean hasValueStates() {
        return !(mdp instanceof MutableStates);
    }

    @Override
    boolean isTerminal(S state) {
        return calls.call("isTerminal", () -> mdp.isTerminal(state), state);
    }

    @Override
    ActionSpace<A> actions(S state) {
        return calls.call("actions", () -> mdp.actions(state), state);
    }

    @Override
    Step<S> step(S state, A action, long seed) {
        Step<S> step = calls.call("step", () -> mdp.step(state, action, calls.rng(seed)), state, action);
        if (step.state() == null) {
            throw new Breach(Law.NO_NULLS, "step(%s, %s) gave a null state.", state, action);
        }
        return new Step<>(step.state(), finite(step.reward(), "the reward of step", state, action));
    }

    @Override
    String transition() {
        return "step";
    }

    @Override
    Map<String, Object> answers(S state, boolean terminal) {
        Map<String, Object> answers = new LinkedHashMap<>();
        if (!terminal && mdp instanceof ContinuousMdp<S, A> continuous) {
            Box bounds = calls.call("bounds", continuous::bounds);
            answers.put("bounds", bounds);
            answers.put("coordinates", coordinates(continuous, bounds, state));
            answers.put("stage", calls.call("stage", () -> continuous.stage(state), state));
        }
        return answers;
    }

    private List<Double> coordinates(ContinuousMdp<S, A> continuous, Box bounds, S state) {
        double[] point = calls.call("coordinates", () -> continuous.coordinates(state), state);
        if (point.length != bounds.dimensions()) {
            throw new Breach(
                    Law.COORDINATE_LENGTH, "coordinates(%s) gave %s, but the bounds are %s.", state, point, bounds);
        }
        List<Double> coordinates = new ArrayList<>();
        for (int axis = 0; axis < point.length; axis++) {
            coordinates.add(finite(point[axis], "coordinates", state));
            if (options.insideBounds && (point[axis] < bounds.low(axis) || point[axis] > bounds.high(axis))) {
                throw new Breach(Law.INSIDE_BOUNDS, "coordinates(%s) gave %s, outside %s.", state, point, bounds);
            }
        }
        return coordinates;
    }
}
