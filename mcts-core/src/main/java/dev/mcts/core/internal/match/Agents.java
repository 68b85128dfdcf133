package dev.mcts.core.internal.match;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.core.internal.match.Episode.Agent;
import dev.mcts.core.internal.match.Episode.Choice;
import java.util.Map;
import java.util.function.LongFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Makes contenders, each of which gives a new agent for a seed. */
public final class Agents {
    private Agents() {}

    public static <S, A> LongFunction<Agent<S, A>> ofPlanner(
            Budget first, Budget later, LongFunction<? extends Planner<S, A>> plannerForSeed) {
        requireNonNull(first, "budget");
        requireNonNull(later, "budget");
        requireNonNull(plannerForSeed, "plannerForSeed");
        return agentSeed -> {
            Planner<S, A> planner = plannerForSeed.apply(agentSeed);
            return (state, step) -> {
                Decision<A> decision = planner.search(state, step == 0 ? first : later);
                return new Choice<>(decision.action(), decision.simulations());
            };
        };
    }

    public static <S, A> LongFunction<Agent<S, A>> ofPolicy(Policy<S, A> policy) {
        requireNonNull(policy, "policy");
        return agentSeed -> {
            UniformRandomProvider rng = generator(agentSeed);
            return (state, step) -> {
                A action = policy.choose(state, rng);
                if (action == null) {
                    throw ModelException.of("policy", "returned null.", state);
                }
                return new Choice<>(action, 0);
            };
        };
    }

    public static <T> void add(Map<String, T> contenders, String name, T contender) {
        if (contenders.putIfAbsent(requireNonNull(name, "name"), contender) != null) {
            throw new IllegalArgumentException("names must differ, but two contenders are called " + name);
        }
    }

    public static UniformRandomProvider generator(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }
}
