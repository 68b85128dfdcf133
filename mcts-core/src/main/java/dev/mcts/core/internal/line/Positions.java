package dev.mcts.core.internal.line;

import dev.mcts.api.ActionSpace;
import dev.mcts.core.internal.line.Line.Move;
import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.spi.Simulator;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way to play lines. It remembers the latest states and moves, since lines that differ little share most of
 * theirs, and it abandons the best line as soon as a step draws a random number.
 */
final class Positions<S, A> {
    private static final int ENTRIES = 1 << 12;
    private static final long MOST_BYTES =
            Math.min(1 << 23, Runtime.getRuntime().maxMemory() / 256);
    private static final long MOST_LINE_BYTES = Runtime.getRuntime().maxMemory() / 64;
    private static final int LEAST_STATE_BYTES = 256;
    private static final int ACTION_BYTES = 24;
    /** Finding an action among more would cost too much. */
    private static final int MOST_ACTIONS = 1 << 16;

    /** A state with its actions, of which a terminal one has none, and the moves that have been made in it. */
    static final class Position<S, A> {
        final S state;
        final List<A> actions;
        private final @Nullable Link<S, A>[] links;

        @SuppressWarnings("unchecked") // The array is empty.
        private Position(S state, List<A> actions) {
            this.state = state;
            this.actions = actions;
            links = (Link<S, A>[]) new Link<?, ?>[actions.size()];
        }

        boolean isTerminal() {
            return links.length == 0;
        }
    }

    record Link<S, A>(Move<S, A> move, Position<S, A> target) {}

    private final Simulator<S, A> problem;
    private final BestLine<S, A> best;
    private final UniformRandomProvider tripwire;
    private @Nullable Position<S, A>[] table = newTable(0);
    private long bytes;
    private long steps;

    Positions(Simulator<S, A> problem, BestLine<S, A> best) {
        this.problem = problem;
        this.best = best;
        UniformRandomProvider numbers = Generators.of(0);
        tripwire = () -> {
            best.abandon();
            return numbers.nextLong();
        };
    }

    /** Returns how often the problem has been asked for a step. */
    long steps() {
        return steps;
    }

    /** Returns the most steps of a line whose states the heap has room for. */
    long mostSteps() {
        return MOST_LINE_BYTES / stateBytes();
    }

    Position<S, A> of(S state) {
        if (!problem.hasValueStates()) {
            return create(state);
        }
        if (table.length == 0) {
            table = newTable(ENTRIES);
        }
        int entry = (state.hashCode() * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(ENTRIES - 1);
        Position<S, A> known = table[entry];
        if (known != null && known.state.equals(state)) {
            return known;
        }
        Position<S, A> position = create(state);
        bytes += stateBytes() + (long) ACTION_BYTES * position.actions.size();
        if (bytes > MOST_BYTES) {
            clear();
        }
        table[entry] = position;
        return position;
    }

    /** Takes one of a position's actions, by its index. */
    Link<S, A> step(Position<S, A> from, int index) {
        Link<S, A> link = from.links[index];
        if (link == null) {
            steps++;
            A action = from.actions.get(index);
            S next = problem.step(from.state, action, tripwire);
            double reward = problem.reward();
            Position<S, A> target = of(next);
            link = new Link<>(new Move<>(action, reward, target.state), target);
            from.links[index] = link;
        }
        return link;
    }

    /** Returns the line of moves that have reached the end. */
    Line<S, A> finish(S start, List<Move<S, A>> moves) {
        return new Line<>(
                start, moves, problem.payoff(moves.get(moves.size() - 1).state(), 0), problem.discount());
    }

    void clear() {
        if (bytes > 0) {
            Arrays.fill(table, null);
            bytes = 0;
        }
    }

    private Position<S, A> create(S state) {
        return new Position<>(state, problem.isTerminal(state) ? List.of() : listed(state));
    }

    private List<A> listed(S state) {
        ActionSpace<A> space = problem.actions(state);
        if (!space.isFinite() || space.listed().size() > MOST_ACTIONS) {
            best.abandon();
            return List.of();
        }
        return space.listed();
    }

    private int stateBytes() {
        return Math.max(LEAST_STATE_BYTES, problem.stateBytes());
    }

    @SuppressWarnings("unchecked") // The array is empty.
    private static <S, A> @Nullable Position<S, A>[] newTable(int entries) {
        return (Position<S, A>[]) new Position<?, ?>[entries];
    }
}
