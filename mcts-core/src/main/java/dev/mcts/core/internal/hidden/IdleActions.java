package dev.mcts.core.internal.hidden;

import dev.mcts.api.Belief;
import dev.mcts.api.ObservedStep;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Finds the actions of the root that leave the belief as it is, since they change no state and tell none from another.
 *
 * <p>A tree overrates them: they push the cost of not knowing one step nearer to its leaves, beyond which it is not counted.
 * But the next search would start from the same belief and wait again, so such an action is worth what it pays for ever.
 *
 * <p>Each simulation puts one action to the test, so a rare effect is noticed about as soon as the tree could notice it. All
 * threads share one instance.
 */
final class IdleActions<S, A> {
    /** An action counts as idle once it has passed so many tests, and until it fails one. */
    private static final int LEAST_TESTS = 8;

    private record Suspect<A>(A action, long tests, double meanReward) {}

    private final ObservedPomdp<S, A, ?> pomdp;
    /** What a reward of 1 in every step adds up to. */
    private final double steps;

    private final Queue<Suspect<A>> suspects = new ArrayDeque<>();
    private final Map<A, Double> rewards = new ConcurrentHashMap<>();

    IdleActions(ObservedPomdp<S, A, ?> pomdp, int horizon) {
        this.pomdp = pomdp;
        double discount = pomdp.discount();
        steps = discount == 1 ? horizon : (1 - StrictMath.pow(discount, horizon)) / (1 - discount);
    }

    /** Starts afresh for another belief. */
    synchronized void suspect(Iterable<A> actions) {
        rewards.clear();
        suspects.clear();
        actions.forEach(action -> suspects.add(new Suspect<>(action, 0, 0)));
    }

    /** Steps two draws of the belief with the same luck. Observations that are always equal then say nothing of the state. */
    void testOne(Belief<S> belief, UniformRandomProvider rng) {
        Suspect<A> suspect;
        synchronized (this) {
            suspect = suspects.poll();
        }
        if (suspect == null) {
            return;
        }
        long luck = rng.nextLong();
        S one = belief.sample(rng);
        S other = belief.sample(rng);
        ObservedStep<S, ?> first = pomdp.step(one, suspect.action, luck);
        ObservedStep<S, ?> second = pomdp.step(other, suspect.action, luck);
        if (!first.state().equals(one)
                || !second.state().equals(other)
                || !first.observation().equals(second.observation())) {
            rewards.remove(suspect.action);
            return;
        }
        long tests = suspect.tests + 1;
        double mean = suspect.meanReward + (first.reward() / tests - suspect.meanReward / tests);
        if (tests >= LEAST_TESTS) {
            rewards.put(suspect.action, mean);
        }
        synchronized (this) {
            suspects.add(new Suspect<>(suspect.action, tests, mean));
        }
    }

    boolean isEmpty() {
        return rewards.isEmpty();
    }

    /** Returns the return of taking an action for ever, or NaN if it is not idle. */
    double returnOf(A action) {
        return rewards.getOrDefault(action, Double.NaN) * steps;
    }
}
