package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.internal.walk.Ledger;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finishes each simulation before it begins the next. */
public final class Sequential<S, A> implements Schedule {
    private final Knowledge<S, A> knowledge;
    private final Walker<S, A> walker;
    private final Rollout<S> rollout;
    private final Path<S> path;
    private final @Nullable Ledger ledger;

    /** Runs on one of so many threads that share the tree. */
    public Sequential(Knowledge<S, A> knowledge, Walker<S, A> walker, Rollout<S> rollout, int threads) {
        this.knowledge = knowledge;
        this.walker = walker;
        this.rollout = rollout;
        path = walker.newPath();
        ledger = threads == 1 ? null : new Ledger(threads);
    }

    @Override
    public void openRoot() {
        if (!walker.expandRoot(path)) {
            walker.value(path, rollout);
            walker.backUp(path);
        }
    }

    @Override
    public void run(Allowance allowance, Consumer<Allowance> watch) {
        try {
            while (!knowledge.needsRest()) {
                watch.accept(allowance);
                if (!allowance.tryBegin()) {
                    return;
                }
                simulate();
            }
        } finally {
            if (ledger != null) {
                ledger.flush(knowledge.tree());
            }
        }
    }

    private void simulate() {
        try {
            walker.descend(path);
            walker.value(path, rollout);
            walker.backUp(path, ledger);
        } finally {
            walker.release(path);
        }
    }
}
