package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Descends several times, has all the live leaves valued in one call, and backs them up in order. A descent that meets
 * a leaf already waiting is not counted. Its marks stay until the batch is sent, or the next descent would only repeat
 * it; after as many collisions as the batch has places, a short batch is sent.
 *
 * <p>Under chance, dropping such descents would count likely outcomes too seldom. There they count and share the leaf's
 * evaluation, and since that adds little, the batch is sent once they outnumber the leaves.
 */
public final class Batched<S, A> implements Schedule {
    private final RootedTree<S, A> rooted;
    private final Walker<S, A> walker;
    private final Batch<S, A> batch;
    private final int size;
    private final Rollout<S> payoffs;
    private final List<Path<S>> paths = new ArrayList<>();
    private int pathsInFlight;

    /** Takes the rollout that gives a terminal state's payoffs. */
    public Batched(RootedTree<S, A> rooted, Walker<S, A> walker, Batch<S, A> batch, int size, Rollout<S> payoffs) {
        this.rooted = rooted;
        this.walker = walker;
        this.batch = batch;
        this.size = size;
        this.payoffs = payoffs;
    }

    @Override
    public void openRoot() {
        try {
            Path<S> path = nextPath();
            if (!walker.expandRoot(path)) {
                batch.add(path);
                batch.evaluate(walker::backUp);
            }
        } finally {
            releaseAll();
        }
    }

    @Override
    public void run(Allowance allowance, Consumer<Allowance> watch) {
        for (watch.accept(allowance); !rooted.needsRest(); watch.accept(allowance)) {
            int mostDescents = walker.maxInFlight();
            long granted = allowance.tryBegin(Math.min(size, mostDescents));
            if (granted == 0) {
                return;
            }
            try {
                allowance.giveBack(granted - collect(granted, mostDescents, allowance));
                batch.evaluate(walker::backUp);
            } finally {
                releaseAll();
            }
        }
    }

    /** Returns how many simulations began. */
    private int collect(long granted, int mostDescents, Allowance allowance) {
        int begun = 0;
        int collisions = 0;
        int followers = 0;
        do {
            Path<S> path = nextPath();
            walker.descend(path);
            if (path.end() != Path.End.LIVE) {
                walker.value(path, payoffs);
                walker.backUp(path);
                walker.release(path);
                pathsInFlight--;
                begun++;
            } else if (!batch.isWaiting(path)) {
                batch.add(path);
                begun++;
            } else if (rooted.tree().hasOutcomes()) {
                batch.add(path);
                begun++;
                if (++followers > batch.size()) {
                    break;
                }
            } else {
                collisions++;
            }
        } while (begun < granted && collisions < size && begun + collisions < mostDescents && !allowance.isHalted());
        return begun;
    }

    private Path<S> nextPath() {
        if (pathsInFlight == paths.size()) {
            paths.add(walker.newPath());
        }
        return paths.get(pathsInFlight++);
    }

    private void releaseAll() {
        paths.subList(0, pathsInFlight).forEach(walker::release);
        pathsInFlight = 0;
        batch.clear();
    }
}
