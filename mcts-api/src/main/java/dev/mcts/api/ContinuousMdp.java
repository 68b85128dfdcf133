package dev.mcts.api;

/**
 * An {@link Mdp} whose states are points in a box, where nearby states have similar values. Planners that share
 * experience between neighbours need this form.
 *
 * @param <S> the state, an immutable value
 * @param <A> the action, an immutable value with {@code equals} and {@code hashCode}
 */
public interface ContinuousMdp<S, A> extends Mdp<S, A> {
    /** Returns the box that the states lie in. Planners read it once. */
    Box bounds();

    /** Returns one finite number an axis, for a live state. A point outside the bounds counts as on their edge. */
    double[] coordinates(S state);

    /**
     * Returns a label such that live states with different labels share no experience. The default is 0.
     *
     * <p>Return the time step when the time left changes the best action, or the discrete part of a state that has
     * one. Leave it out when the time limit is generous, so that all steps learn from each other.
     */
    default int stage(S state) {
        return 0;
    }
}
