package dev.mcts.continuous.internal.fitted;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.continuous.internal.memory.UnitBox;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * A state that moves through the problem, and counts the steps taken.
 *
 * <p>An evaluator {@code h} shapes each reward into {@code r + discount * h(next) - h(state)}. Every value is then the
 * difference from the evaluator's, which is 0 at the horizon and wherever nothing is known.
 */
final class Cursor<S, A> {
    private static final double GREATEST_REWARD = 1e200;

    private final Simulator<S, A> simulator;
    private final UnitBox<S> box;
    private final ActionCodec<S, A> codec;
    private final Rollout<S> evaluator;
    private final UniformRandomProvider rng;
    private final Returns evaluated = new Returns(1);
    private final double[] point;
    private @Nullable S state;
    private Origin origin = new Origin();
    private int depth;
    private boolean isTerminal;
    private double evaluation;
    private boolean isLocated;
    private int stage;
    private long steps;

    Cursor(Simulator<S, A> simulator, UnitBox<S> box, Rollout<S> evaluator, UniformRandomProvider rng) {
        this.codec = new ActionCodec<>(simulator);
        this.rng = rng;
        this.simulator = simulator;
        this.box = box;
        this.evaluator = evaluator;
        this.point = new double[box.axes()];
    }

    void moveTo(StoredState<S> stored) {
        moveTo(requireNonNull(stored.position));
    }

    /** Where a cursor stood, to go back to. */
    record Position<S>(S state, Origin origin, int depth, double evaluation) {}

    Position<S> position() {
        return new Position<>(state(), origin, depth, evaluation);
    }

    /** Moves to the root of a new search. */
    void startAt(S live) {
        moveTo(new Position<>(live, new Origin(), 0, evaluate(live)));
    }

    void moveTo(Position<S> live) {
        state = live.state();
        origin = live.origin();
        depth = live.depth();
        evaluation = live.evaluation();
        isTerminal = false;
        isLocated = false;
    }

    /** Moves to a position of an earlier search, which now lies at this depth from the current origin. */
    void skipTo(Position<S> live, int newDepth) {
        moveTo(new Position<>(live.state(), origin, newDepth, live.evaluation()));
    }

    /** Takes an action, and returns its shaped reward. */
    double step(A action, UniformRandomProvider chance) {
        S before = state();
        S next = simulator.step(before, action, chance);
        double reward = simulator.reward();
        steps++;
        state = next;
        depth++;
        isLocated = false;
        isTerminal = simulator.isTerminal(next);
        if (!isTerminal && depth > origin.deepest) {
            origin.deepest = depth;
        }
        double evaluationBefore = evaluation;
        evaluation = isTerminal ? 0 : evaluate(next);
        reward += simulator.discount() * evaluation - evaluationBefore;
        if (!(Math.abs(reward) <= GREATEST_REWARD)) {
            throw ModelException.of(
                    "step",
                    "gave a return of " + reward + ", too large to add up. Scale the rewards down.",
                    before,
                    action);
        }
        return reward;
    }

    double step(ActionCode code, UniformRandomProvider chance) {
        return step(decode(code), chance);
    }

    /** Takes the action for some of an array's shares. */
    double step(double[] shares, int from, int to, UniformRandomProvider chance) {
        return step(codec.decode(state(), actions(), shares, from, to), chance);
    }

    A decode(ActionCode code) {
        return codec.decode(state(), actions(), code);
    }

    /** Returns how many shares make a drawn action here. */
    int actionAxes() {
        return codec.axes(state(), actions());
    }

    S state() {
        return requireNonNull(state);
    }

    ActionSpace<A> actions() {
        return simulator.actions(state());
    }

    /** Returns whether no episode from the origin was seen to last longer. */
    boolean isDeepest() {
        return depth >= origin.deepest;
    }

    /** Returns the steps taken since the origin. */
    int depth() {
        return depth;
    }

    boolean isTerminal() {
        return isTerminal;
    }

    /** Returns what the evaluator says of the state, or 0 without one. */
    double evaluation() {
        return evaluation;
    }

    long steps() {
        return steps;
    }

    /** Returns the state's point in the unit box. The next move overwrites it. */
    double[] point() {
        locate();
        return point;
    }

    /** Returns the key of the state's layer. */
    long keyIn(ValueMemory<S> memory) {
        locate();
        return memory.key(stage, depth);
    }

    private double evaluate(S live) {
        evaluator.run(live, 0, rng, evaluated);
        return evaluated.get(0);
    }

    private void locate() {
        if (!isLocated) {
            stage = box.locate(state(), point);
            isLocated = true;
        }
    }
}
