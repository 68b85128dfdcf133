package dev.mcts.core.internal.hidden;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state, compared only by what its mover sees: an observation or a view, and the actions on offer. The walk finds nodes by
 * {@code equals}, so with these for states nobody reacts to a secret, and no node offers an action that a state lacks.
 */
final class Percept<S, A> {
    private static final int FEW_ACTIONS = 16;

    final S state;
    final int player;
    final Object seen;
    /** The steps since the root, where the depth in the tree does not tell them. */
    final int steps;

    private final @Nullable ActionSpace<A> actions;
    private final int hash;

    /** Takes no actions for a terminal state. */
    Percept(S state, int player, Object seen, @Nullable ActionSpace<A> actions, int steps) {
        this.state = state;
        this.player = player;
        this.seen = seen;
        this.actions = actions;
        this.steps = steps;
        hash = 31 * seen.hashCode() + player;
    }

    boolean isTerminal() {
        return actions == null;
    }

    ActionSpace<A> actions() {
        return requireNonNull(actions);
    }

    /** Returns whether both offer the same actions, in any order. */
    @SuppressWarnings("ReferenceEquality") // A constant space is the usual case.
    boolean offersSame(Percept<?, ?> other) {
        if (actions == other.actions || actions == null || other.actions == null) {
            return actions == other.actions;
        }
        List<?> own = actions.listed();
        List<?> theirs = other.actions.listed();
        return own.equals(theirs)
                || (own.size() == theirs.size()
                        && (own.size() > FEW_ACTIONS ? new HashSet<>(own) : own).containsAll(theirs));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Percept<?, ?> that
                && hash == that.hash
                && player == that.player
                && seen.equals(that.seen)
                && offersSame(that);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return seen.toString();
    }
}
