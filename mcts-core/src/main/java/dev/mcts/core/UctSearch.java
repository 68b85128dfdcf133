package dev.mcts.core;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.part.ActionKeys;
import dev.mcts.core.internal.part.RootNoise;
import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** What UCT does between simulations: moving the root, making room, and stopping early. */
final class UctSearch<S, A> implements Search<S, A> {
    /** What {@link Assembly} put together. */
    record Engine<S, A>(
            Knowledge<S, A> knowledge,
            List<Walker<S, A>> walkers,
            Schedule schedule,
            ActionKeys<A> keys,
            @Nullable RootNoise<S, A> rootNoise) {}

    private final Engine<S, A> engine;
    private final Knowledge<S, A> knowledge;
    private final Decider<S, A> decider;
    private final UctOptions options;
    private final boolean reuses;
    private final boolean stopsEarly;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private Consumer<Allowance> watch = allowance -> {};

    UctSearch(
            Engine<S, A> engine,
            Decider<S, A> decider,
            UctOptions options,
            boolean reuse,
            boolean stopsEarly,
            Simulator<S, A> simulator,
            UniformRandomProvider rng) {
        this.engine = engine;
        this.decider = decider;
        this.options = options;
        this.stopsEarly = stopsEarly;
        this.simulator = simulator;
        this.rng = rng;
        knowledge = engine.knowledge;
        reuses = reuse && simulator.hasValueStates();
    }

    @Override
    public void start(S root, Allowance allowance) {
        if (allowance.remaining() > 0) {
            simulator.checkStates(root, reuses || simulator.hasChance() || options.transpositions());
        }
        if (!reuses) {
            knowledge.startAt(root);
        }
        if (!reuses || !knowledge.moveTo(root, rng)) {
            engine.keys.clear();
            engine.schedule.openRoot();
        }
        if (engine.rootNoise != null) {
            engine.rootNoise.draw(knowledge.tree().edges(knowledge.tree().root()), rng);
        }
        decider.begin(rng);
        engine.walkers.forEach(walker -> walker.begin(allowance));
        if (stopsEarly) {
            watch = new EarlyStop(knowledge, decider, options)::watch;
        }
    }

    @Override
    public void run(Allowance allowance) {
        engine.schedule.run(allowance, watch);
        while (knowledge.needsRest() && allowance.remaining() > 0) {
            knowledge.tidy();
            engine.schedule.run(allowance, watch);
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        return decider.decide()
                .cutOffs(engine.walkers.stream().mapToLong(Walker::cutOffs).sum());
    }

    @Override
    public void reset() {
        knowledge.clear();
        engine.keys.clear();
    }
}
