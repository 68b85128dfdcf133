package dev.mcts.testkit.internal;

import dev.mcts.testkit.internal.MoveHistory.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Shortens the history of a failure by dropping runs of moves, long runs first, while the same law still breaks. */
final class Shrinker<A> {
    private static final int MAX_REPLAYED_MOVES = 50_000;
    /** What a replay is charged for running into the limit on random draws, which takes long. */
    private static final int ENDLESS_CALL_COST = 2_000;
    /** Runs up to this length are tried at every size and offset, since turns and detours must go as a whole. */
    private static final int SHORT_RUN = 4;

    private final BiFunction<Long, List<Move<A>>, Optional<Counterexample<A>>> replay;
    private Counterexample<A> best;
    private int movesLeft = MAX_REPLAYED_MOVES;

    /** Takes a function that plays moves from the start, given the seed of the checks there. */
    Shrinker(Counterexample<A> failure, BiFunction<Long, List<Move<A>>, Optional<Counterexample<A>>> replay) {
        this.best = failure;
        this.replay = replay;
    }

    Counterexample<A> shrink() {
        int before;
        do {
            before = length();
            for (int run = length(); run > 0; run = run > SHORT_RUN ? Math.max(SHORT_RUN, run / 2) : run - 1) {
                dropRuns(run);
            }
        } while (length() < before);
        return best;
    }

    private void dropRuns(int run) {
        int from = 0;
        while (from + run <= length() && movesLeft > 0) {
            if (!failsWithout(from, run)) {
                from += run > SHORT_RUN ? run : 1;
            }
        }
    }

    private boolean failsWithout(int from, int run) {
        List<Move<A>> moves = new ArrayList<>(best.history().moves());
        moves.subList(from, from + run).clear();
        Optional<Counterexample<A>> failure = replay.apply(best.history().startSeed(), moves);
        Optional<Law> law = failure.map(found -> found.breach().law());
        movesLeft -= moves.size() + (law.equals(Optional.of(Law.CALLS_RETURN)) ? ENDLESS_CALL_COST : 1);
        if (!law.equals(Optional.of(best.breach().law()))) {
            return false;
        }
        best = failure.orElseThrow();
        return true;
    }

    private int length() {
        return best.history().length();
    }
}
