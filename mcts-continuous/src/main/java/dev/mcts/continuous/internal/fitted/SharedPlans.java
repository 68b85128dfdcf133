package dev.mcts.continuous.internal.fitted;

import static java.util.Objects.requireNonNull;

import dev.mcts.continuous.internal.fitted.BestLine.Line;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The actions from the root, and sequences of them, that all of a planner's threads improve together. */
final class SharedPlans<S> {
    final AtomicReference<@Nullable Line<S>> line = new AtomicReference<>();
    final AtomicReference<PlanDraft> draft = new AtomicReference<>(PlanDraft.NONE);
    final AtomicReference<PlanScore> score = new AtomicReference<>(PlanScore.NONE);

    /** The drawn action by which some thread last improved on its best at the root. */
    volatile @Nullable ActionCode rootAction;

    /** Rises between searches, so that a line or a draft from an earlier root can be told. */
    long search;

    PlanDraft latestDraft() {
        return requireNonNull(draft.get());
    }

    PlanScore latestScore() {
        return requireNonNull(score.get());
    }

    /** No thread may be searching. */
    void startSearch() {
        search++;
        rootAction = null;
    }

    void forget() {
        line.set(null);
        draft.set(PlanDraft.NONE);
        score.set(PlanScore.NONE);
    }
}
