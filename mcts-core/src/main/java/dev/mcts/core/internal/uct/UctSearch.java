package dev.mcts.core.internal.uct;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.part.ActionKeys;
import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.walk.Haste;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * What UCT does between simulations: moving the root, making room, and stopping early.
 *
 * @param <R> the root that the caller passes, from which the world draws states
 */
public final class UctSearch<R, S, A> implements Search<R, A> {
    /** What {@link UctAssembly} put together. */
    record Engine<S, A>(
            RootedTree<S, A> rooted,
            List<Walker<S, A>> walkers,
            Schedule schedule,
            ActionKeys<A> keys,
            Answer<S, A> answer) {}

    private final World<R, S> world;
    private final Engine<S, A> engine;
    private final RootedTree<S, A> rooted;
    private final UctOptions options;
    private final boolean reuses;
    private final boolean stopsEarly;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final List<A> played = new ArrayList<>();
    private Consumer<Allowance> watch = allowance -> {};

    UctSearch(
            World<R, S> world,
            Engine<S, A> engine,
            UctOptions options,
            boolean reuse,
            boolean stopsEarly,
            Simulator<S, A> simulator,
            UniformRandomProvider rng) {
        this.world = world;
        this.engine = engine;
        this.options = options;
        this.stopsEarly = stopsEarly;
        this.simulator = simulator;
        this.rng = rng;
        rooted = engine.rooted;
        reuses = reuse;
    }

    @Override
    public void start(R root, Allowance allowance) {
        List<A> line = List.copyOf(played);
        played.clear();
        S state = world.sample(root, rng);
        rooted.setStarts(own -> world.sample(root, own));
        if (allowance.remaining() > 0) {
            simulator.checkStates(
                    state, reuses || simulator.hasChance() || rooted.tree().sharing() != Sharing.NONE);
        }
        rooted.fitCap();
        // The tree is found again by its state, which says too little of any other root.
        boolean keepsTree = reuses && state.equals(root);
        if (!keepsTree) {
            rooted.startAt(state);
            engine.walkers.forEach(Walker::forget);
        }
        if (!keepsTree || !rooted.moveTo(state, line, allowance.remaining() > 0, rng, new Haste(allowance))) {
            engine.keys.clear();
            engine.schedule.openRoot();
        }
        engine.walkers.get(0).open();
        engine.walkers.forEach(walker -> walker.begin(allowance));
        if (stopsEarly) {
            watch = earlyStop()::watch;
        }
    }

    @Override
    public void run(Allowance allowance) {
        engine.schedule.run(allowance, watch);
        while (rooted.needsRest() && allowance.remaining() > 0 && rooted.tidy(new Haste(allowance))) {
            engine.walkers.forEach(Walker::forgetSlots);
            engine.schedule.run(allowance, watch);
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        return engine.answer
                .decide()
                .cutOffs(engine.walkers.stream().mapToLong(Walker::cutOffs).sum());
    }

    @Override
    public void played(A action) {
        if (reuses && !simulator.hasValueStates() && !simulator.hasChance()) {
            played.add(action);
        }
    }

    @Override
    public void reset() {
        played.clear();
        rooted.clear();
        engine.walkers.forEach(Walker::forget);
        engine.keys.clear();
    }

    /** Prepares another slice from the same root, in place of {@link #start}. */
    public void resume(Allowance allowance) {
        rooted.stay();
        engine.walkers.forEach(walker -> walker.resume(allowance));
    }

    /** Stops a search that others meter, if that was asked for and the simulations to come cannot change the answer. */
    public void stopIfDecided(Allowance allowance, long done, long inFlight) {
        if (options.stopEarly()) {
            earlyStop().check(engine.answer.ranked(), allowance, done, inFlight, allowance.remaining());
        }
    }

    private EarlyStop earlyStop() {
        return new EarlyStop(rooted, engine.answer, options);
    }
}
