package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;

/** Finishes each simulation before it begins the next. */
public final class Sequential<S, A> implements Schedule {
    private final Knowledge<S, A> knowledge;
    private final Walker<S, A> walker;
    private final Rollout<S> rollout;
    private final Path<S> path;

    public Sequential(Knowledge<S, A> knowledge, Walker<S, A> walker, Rollout<S> rollout) {
        this.knowledge = knowledge;
        this.walker = walker;
        this.rollout = rollout;
        path = walker.newPath();
    }

    @Override
    public void openRoot() {
        if (!walker.expandRoot(path)) {
            walker.value(path, rollout);
            walker.backUp(path);
        }
    }

    @Override
    public void run(Allowance allowance) {
        while (!knowledge.needsRest() && allowance.tryBegin()) {
            simulate();
        }
    }

    private void simulate() {
        try {
            walker.descend(path);
            walker.value(path, rollout);
            walker.backUp(path);
        } finally {
            walker.release(path);
        }
    }
}
