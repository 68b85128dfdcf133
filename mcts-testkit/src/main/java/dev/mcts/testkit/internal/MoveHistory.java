package dev.mcts.testkit.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves from the start to some state. Immutable, and shares its beginning with the histories it grew from. Each move
 * has a seed of its own, so dropping one move leaves the luck of the others as it was.
 */
final class MoveHistory<A> {
    private static final int MAX_SHOWN = 200;

    record Move<A>(A action, long seed) {}

    private final @Nullable MoveHistory<A> before;
    private final @Nullable A action;
    private final long startSeed;
    private final long seed;
    private final int length;

    private MoveHistory(@Nullable MoveHistory<A> before, @Nullable A action, long seed) {
        this.before = before;
        this.action = action;
        this.seed = seed;
        this.startSeed = before == null ? seed : before.startSeed;
        this.length = before == null ? 0 : before.length + 1;
    }

    static <A> MoveHistory<A> start(long seed) {
        return new MoveHistory<>(null, null, seed);
    }

    MoveHistory<A> then(A action, long seed) {
        return new MoveHistory<>(this, action, seed);
    }

    /** Returns the seed of the checks at the start. */
    long startSeed() {
        return startSeed;
    }

    /** Returns the seed of the last move, which also serves the checks in the state that it reached. */
    long seed() {
        return seed;
    }

    @Nullable
    A lastAction() {
        return action;
    }

    int length() {
        return length;
    }

    List<Move<A>> moves() {
        List<Move<A>> moves = new ArrayList<>(length);
        for (MoveHistory<A> history = this; history != null && history.action != null; history = history.before) {
            moves.add(new Move<>(history.action, history.seed));
        }
        Collections.reverse(moves);
        return moves;
    }

    @Override
    public String toString() {
        String rest = length > MAX_SHOWN ? " and " + (length - MAX_SHOWN) + " more]" : "]";
        return moves().stream()
                .limit(MAX_SHOWN)
                .map(move -> Text.of(move.action()))
                .collect(joining(", ", "[", rest));
    }
}
