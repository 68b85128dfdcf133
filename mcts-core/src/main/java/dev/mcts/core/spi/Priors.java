package dev.mcts.core.spi;

import java.util.List;

/**
 * Knowledge about a state's actions before any is tried. It is asked once, when the state joins the tree, and again for
 * each action that widening adds. One thread owns each instance, so it may keep scratch space.
 *
 * @param <S> the state
 * @param <A> the action
 */
@FunctionalInterface
public interface Priors<S, A> {
    /** Describes some or all of the actions, by their indices in the list. */
    void describe(S state, List<A> actions, Sink sink);

    /** Takes what is known of each action. A number out of range is a {@code ModelException}. */
    interface Sink {
        /**
         * Sets how likely an action is to be best, for the default rule and any that uses priors. Weights are finite, at
         * least 0 and on any scale. The default is 0, and if all are 0 they count as equal.
         */
        void weight(int action, double weight);

        /**
         * Adds imaginary visits to an action, for any rule. They steer the search and are never reported.
         *
         * @param visits finite and at least 0
         * @param value their worth to the mover, from 0 for the worst return to 1 for the best
         */
        void seed(int action, double visits, double value);
    }
}
