package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import java.util.function.Consumer;

/** Finishes each simulation before it begins the next. */
public sealed class Sequential<S, A> implements Schedule permits Leasing {
    final RootedTree<S, A> rooted;
    final Walker<S, A> walker;
    final Path<S> path;
    final Rollout<S> rollout;

    public Sequential(RootedTree<S, A> rooted, Walker<S, A> walker, Rollout<S> rollout) {
        this.rooted = rooted;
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
    public void run(Allowance allowance, Consumer<Allowance> watch) {
        try {
            for (watch.accept(allowance); !rooted.needsRest() && allowance.tryBegin(); watch.accept(allowance)) {
                simulate();
            }
        } finally {
            flush();
        }
    }

    /** Runs one simulation that the caller meters, while no other thread is in the tree, and then makes room if need be. */
    public void runOne() {
        simulate();
        walker.flush();
        if (rooted.needsRest()) {
            rooted.tidyBriefly();
            walker.forgetSlots();
        }
    }

    void descend() {
        walker.descend(path);
    }

    void flush() {
        walker.flush();
    }

    private void simulate() {
        try {
            descend();
            walker.value(path, rollout);
            walker.backUp(path);
        } finally {
            walker.release(path);
        }
    }
}
