package dev.mcts.onnx;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.core.TrainingTarget;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The policy that a network should learn from a decision. */
final class PolicyTarget {
    private PolicyTarget() {}

    /**
     * Returns a probability for each of the decision's actions: a Gumbel search's improved policy, or else the shares of
     * the visits. Proofs overrule both, because an action gets no more visits once it is proven: a win found at once
     * has one, and a trap found late has most.
     */
    static <A> double[] of(Decision<A> decision) {
        List<ActionStats<A>> actions = decision.actions();
        ActionStats<A> chosen = actions.get(0);
        Optional<TrainingTarget> improved = decision.detail(TrainingTarget.class);
        boolean isSettled = chosen.isProven() && actions.stream().noneMatch(other -> other.value() > chosen.value());

        double[] weights = new double[actions.size()];
        for (int index = 0; index < weights.length; index++) {
            ActionStats<A> stats = actions.get(index);
            if (isSettled) {
                weights[index] = stats.isProven() && stats.value() == chosen.value() ? 1 : 0;
            } else if (!(stats.isProven() && stats.value() < chosen.value())) {
                weights[index] = improved.isPresent() ? improved.get().probability(stats.action()) : stats.visits();
            }
        }
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights)
                .map(weight -> total == 0 ? 1.0 / weights.length : weight / total)
                .toArray();
    }
}
