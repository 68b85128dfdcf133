package dev.mcts.testkit;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * A small random MDP whose optimal values are known exactly. Immutable. It prints as a table.
 *
 * <p>States are numbered from {@link #start()}, which is 0, and every step leads to a higher number. A live state has
 * two or three actions, numbered from 0, and each has one to three equally likely outcomes with whole rewards from -5
 * to 5. The discount is 1, 0.9 or 0.5.
 *
 * @see MctsArbitraries#solvedMdps()
 */
public final class SolvedMdp implements Mdp<Integer, Integer> {
    private static final double[] DISCOUNTS = {1, 1, 0.9, 0.5};
    private static final int MAX_STRIDE = 4;
    private static final int MAX_REWARD = 5;

    private final double discount;
    /** By live state, then by action. */
    private final List<List<List<Step<Integer>>>> outcomes = new ArrayList<>();

    private final double[] values;

    private SolvedMdp(int liveStates, UniformRandomProvider rng) {
        discount = DISCOUNTS[rng.nextInt(DISCOUNTS.length)];
        for (int state = 0; state < liveStates; state++) {
            List<List<Step<Integer>>> byAction = new ArrayList<>();
            for (int actions = rng.nextInt(2, 4); actions > 0; actions--) {
                byAction.add(randomOutcomes(state, liveStates, rng));
            }
            outcomes.add(byAction);
        }
        values = new double[liveStates + 1];
        for (int state = liveStates - 1; state >= 0; state--) {
            values[state] = bestValue(state);
        }
    }

    /**
     * Returns the MDP of this size that a seed stands for.
     *
     * @throws IllegalArgumentException if {@code liveStates} is less than 1
     */
    public static SolvedMdp random(int liveStates, long seed) {
        return new SolvedMdp(
                SettingChecks.atLeast(1, "liveStates", liveStates), RandomSource.SPLIT_MIX_64.create(seed));
    }

    /** Returns the first state, which is live. */
    public Integer start() {
        return 0;
    }

    /** Returns the expected return of best play from a state. */
    public double value(int state) {
        return values[state];
    }

    /** Returns the expected return of an action in a live state, followed by best play. */
    public double value(int state, int action) {
        return outcomes.get(state).get(action).stream()
                .mapToDouble(step -> step.reward() + discount * values[step.state()])
                .average()
                .orElseThrow();
    }

    @Override
    public ActionSpace<Integer> actions(Integer state) {
        return ActionSpace.range(0, outcomes.get(state).size() - 1);
    }

    @Override
    public Step<Integer> step(Integer state, Integer action, UniformRandomProvider rng) {
        List<Step<Integer>> steps = outcomes.get(state).get(action);
        return steps.get(rng.nextInt(steps.size()));
    }

    @Override
    public boolean isTerminal(Integer state) {
        return state == outcomes.size();
    }

    @Override
    public double discount() {
        return discount;
    }

    @Override
    public String toString() {
        StringBuilder table = new StringBuilder("SolvedMdp with discount " + discount);
        for (int state = 0; state < outcomes.size(); state++) {
            for (int action = 0; action < outcomes.get(state).size(); action++) {
                table.append("\n  state " + state + ", action " + action + ": worth " + value(state, action)
                        + ", one of " + outcomes.get(state).get(action));
            }
        }
        return table.toString();
    }

    private double bestValue(int state) {
        return IntStream.range(0, outcomes.get(state).size())
                .mapToDouble(action -> value(state, action))
                .max()
                .orElseThrow();
    }

    private static List<Step<Integer>> randomOutcomes(int state, int end, UniformRandomProvider rng) {
        List<Step<Integer>> steps = new ArrayList<>();
        for (int count = rng.nextInt(1, 4); count > 0; count--) {
            int next = Math.min(end, state + 1 + rng.nextInt(MAX_STRIDE));
            steps.add(new Step<>(next, rng.nextInt(-MAX_REWARD, MAX_REWARD + 1)));
        }
        return steps;
    }
}
