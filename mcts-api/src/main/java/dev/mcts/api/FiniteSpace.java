package dev.mcts.api;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** An action space that is a list. */
final class FiniteSpace<A> extends ActionSpace<A> {
    private final List<A> actions;

    private FiniteSpace(List<A> actions) {
        this.actions = actions;
    }

    static <A> FiniteSpace<A> copyOf(List<? extends A> actions) {
        return new FiniteSpace<>(new Elements<>(actions.toArray()));
    }

    static FiniteSpace<Integer> integers(int first, int last) {
        long size = (long) last - first + 1;
        if (size < 1 || size > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "range must hold 1 to " + Integer.MAX_VALUE + " integers, but was " + first + " to " + last);
        }
        return new FiniteSpace<>(new Integers(first, (int) size));
    }

    @Override
    public boolean isFinite() {
        return true;
    }

    @Override
    public List<A> listed() {
        return actions;
    }

    @Override
    public A sample(UniformRandomProvider rng) {
        return actions.get(rng.nextInt(actions.size()));
    }

    @Override
    public boolean canTestLegality() {
        return true;
    }

    @Override
    public boolean contains(A action) {
        return actions.contains(action);
    }

    @Override
    ActionSpace<A> withListed(List<A> listed) {
        return copyOf(listed);
    }

    @Override
    public String toString() {
        return actions.toString();
    }

    /** Unlike {@code List.copyOf} it admits nulls, so that the planner can report one with the state it came from. */
    private static final class Elements<A> extends AbstractList<A> implements RandomAccess {
        private final Object[] elements;

        Elements(Object[] elements) {
            this.elements = elements;
        }

        @Override
        @SuppressWarnings("unchecked") // The array was copied from a list of A.
        public A get(int index) {
            return (A) elements[index];
        }

        @Override
        public int size() {
            return elements.length;
        }
    }

    private static final class Integers extends AbstractList<Integer> implements RandomAccess {
        private final int first;
        private final int size;

        Integers(int first, int size) {
            this.first = first;
            this.size = size;
        }

        @Override
        public Integer get(int index) {
            return first + Objects.checkIndex(index, size);
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public boolean contains(@Nullable Object other) {
            return other instanceof Integer number && number >= first && (long) number - first < size;
        }

        @Override
        public String toString() {
            return "[" + first + " to " + (first + (size - 1)) + "]";
        }
    }
}
