package dev.mcts.benchmarks.mdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A finite MDP as a table, solved by value iteration. States are numbered from the start, which is 0. A step costs a few
 * nanoseconds, so a planner's own time shows in full.
 */
final class TabularMdp implements Mdp<Integer, Integer> {
    private static final double SETTLED = 1e-9;

    /** One outcome of an action. */
    record Branch<S>(double chance, S next, double reward) {}

    final String name;
    private final double discount;
    private final List<List<List<Branch<Integer>>>> table = new ArrayList<>();
    private final double[] values;
    private long steps;

    /** Takes the branches of each of a state's actions. A terminal state has no actions. */
    <S> TabularMdp(String name, double discount, S start, Function<S, List<List<Branch<S>>>> rules) {
        this.name = name;
        this.discount = discount;
        List<S> found = new ArrayList<>(List.of(start));
        Map<S, Integer> numbers = new HashMap<>(Map.of(start, 0));
        Function<S, Integer> number = state -> {
            found.add(state);
            return found.size() - 1;
        };
        while (table.size() < found.size()) {
            table.add(rules.apply(found.get(table.size())).stream()
                    .map(branches -> branches.stream()
                            .map(branch -> new Branch<>(
                                    branch.chance, numbers.computeIfAbsent(branch.next, number), branch.reward))
                            .toList())
                    .toList());
        }
        values = new double[table.size()];
        boolean isSettled = false;
        while (!isSettled) {
            isSettled = true;
            for (int state = values.length - 1; state >= 0; state--) {
                int from = state;
                double best = IntStream.range(0, table.get(state).size())
                        .mapToDouble(action -> value(from, action))
                        .max()
                        .orElse(0);
                isSettled &= Math.abs(best - values[state]) < SETTLED;
                values[state] = best;
            }
        }
    }

    double value(int state) {
        return values[state];
    }

    double value(int state, int action) {
        double mean = 0;
        for (Branch<Integer> branch : table.get(state).get(action)) {
            mean += branch.chance * (branch.reward + discount * values[branch.next]);
        }
        return mean;
    }

    /** Returns a condition that holds after so many more steps. */
    BooleanSupplier after(long more) {
        long last = steps + more;
        return () -> steps >= last;
    }

    @Override
    public ActionSpace<Integer> actions(Integer state) {
        return ActionSpace.range(0, table.get(state).size() - 1);
    }

    @Override
    public Step<Integer> step(Integer state, Integer action, UniformRandomProvider rng) {
        steps++;
        List<Branch<Integer>> branches = table.get(state).get(action);
        int drawn = 0;
        for (double ticket = rng.nextDouble() - branches.get(0).chance; ticket >= 0 && drawn + 1 < branches.size(); ) {
            ticket -= branches.get(++drawn).chance;
        }
        return new Step<>(branches.get(drawn).next, branches.get(drawn).reward);
    }

    @Override
    public boolean isTerminal(Integer state) {
        return table.get(state).isEmpty();
    }

    @Override
    public double discount() {
        return discount;
    }
}
