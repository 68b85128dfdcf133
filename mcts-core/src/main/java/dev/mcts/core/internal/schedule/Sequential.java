package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import java.util.function.Consumer;

/** Finishes each simulation before it begins the next. */
public final class Sequential<S, A> implements Schedule {
    private final RootedTree<S, A> rooted;
    private final Walker<S, A> walker;
    private final Rollout<S> rollout;
    private final Path<S> path;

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
            while (!rooted.needsRest()) {
                watch.accept(allowance);
                if (!allowance.tryBegin()) {
                    return;
                }
                simulate();
            }
        } finally {
            walker.flush();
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
