package dev.mcts.core.internal.line;

import java.util.List;

/** A way from a live state to the end. It is immutable. */
final class Line<S, A> {
    /** An action, and what came of it. */
    record Move<S, A>(A action, double reward, S state) {}

    private final S start;
    private final List<Move<S, A>> moves;
    private final double payoff;
    private final double discount;
    private final double value;

    /** Keeps the list. */
    Line(S start, List<Move<S, A>> moves, double payoff, double discount) {
        this.start = start;
        this.moves = moves;
        this.payoff = payoff;
        this.discount = discount;
        double total = payoff;
        for (int step = moves.size() - 1; step >= 0; step--) {
            total = moves.get(step).reward + discount * total;
        }
        value = total;
    }

    int length() {
        return moves.size();
    }

    double value() {
        return value;
    }

    List<Move<S, A>> moves() {
        return moves;
    }

    A action(int step) {
        return moves.get(step).action;
    }

    /** Returns the state after so many steps. */
    S state(int steps) {
        return steps == 0 ? start : moves.get(steps - 1).state;
    }

    /** Returns the rest after so many steps, from a state that is the same as the line's own. */
    Line<S, A> from(int steps, S state) {
        return new Line<>(state, List.copyOf(moves.subList(steps, moves.size())), payoff, discount);
    }

    /** Returns whether it is worth more than another, or as much and is no longer, so that following it makes progress. */
    boolean rivals(Line<S, A> other) {
        return value > other.value || (value == other.value && length() <= other.length());
    }
}
