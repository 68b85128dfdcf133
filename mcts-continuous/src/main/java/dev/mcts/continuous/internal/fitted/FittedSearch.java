package dev.mcts.continuous.internal.fitted;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Box;
import dev.mcts.api.Decision;
import dev.mcts.api.Randoms;
import dev.mcts.continuous.internal.memory.MemorySettings.Receding;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * The state tree's default search: decides what is kept from one call to the next, and when to recede.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class FittedSearch<S, A> implements Search<S, A> {
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final FittedSettings<S> settings;
    private final BiFunction<Boolean, Optional<Box>, Object> report;
    private final Teammate<S> teammate;
    private final Cursor<S, A> cursor;
    private Workspace<S, A> workspace;
    private Methods<S, A> methods;
    private @Nullable S root;
    private @Nullable Scheduler<S, A> scheduler;
    private List<A> guesses = List.of();
    private boolean isFreshlyLoaded;
    private long cutOffs;

    /** Creates a search. {@code report} makes a decision's detail from the mode and the root's cell. */
    public FittedSearch(
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Rollout<S> evaluation,
            FittedSettings<S> settings,
            Teammate<S> teammate,
            BiFunction<Boolean, Optional<Box>, Object> report) {
        this.simulator = simulator;
        this.rng = rng;
        this.settings = settings;
        this.teammate = teammate;
        this.report = report;
        this.cursor = new Cursor<>(simulator, settings.box(), evaluation, rng);
        use(new ValueMemory<>(settings, settings.receding() == Receding.ALWAYS));
    }

    @Override
    public void start(S state, Allowance allowance) {
        root = state;
        scheduler = null;
        cutOffs = 0;
        teammate.startSearch();
        cursor.startAt(state);
        if (isFreshlyLoaded) {
            checkShapeOfActions();
        }
        if (!allowance.isHalted()) {
            simulator.checkStates(state, false);
            if (!settings.reuse()) {
                teammate.plans.forget();
            }
            if (!settings.reuse() || isFullOfThePast()) {
                use(new ValueMemory<>(settings, memory().isReceding));
            }
        }
        ActionSpace<A> space = cursor.actions();
        guesses = ActionCodec.isShortList(space)
                ? Randoms.shuffled(rng, space.listed())
                : List.of(simulator.sample(state, space, rng));
    }

    @Override
    public void run(Allowance allowance) {
        long stepsBefore = cursor.steps();
        while (allowance.tryBegin()) {
            teammate.exchange.learn(memory(), allowance);
            simulate(allowance);
            teammate.exchange.endSimulation(allowance);
        }
        if (scheduler != null) {
            teammate.report(
                    cursor.steps() - stepsBefore, scheduler.choosesByValuesOfList(), scheduler.lastSharedAction());
        }
    }

    @Override
    public boolean hasVote() {
        return teammate.hasVote();
    }

    @Override
    public Decision.Builder<A> decide() {
        cursor.startAt(requireNonNull(root));
        List<ActionStats<A>> ranked =
                scheduler != null ? scheduler.rank() : new MemoryPolicy<>(memory(), cursor).rank();
        if (ranked.isEmpty()) {
            ranked = guesses.stream()
                    .map(action -> ActionStats.of(action, 0, Double.NaN))
                    .collect(toUnmodifiableList());
        }
        return Decision.builder(ranked)
                .nodes(memory().states.size())
                .cutOffs(cutOffs)
                .detail(report.apply(memory().isReceding, cellOfCursor()));
    }

    @Override
    public void reset() {
        root = null;
        isFreshlyLoaded = false;
        teammate.plans.forget();
        use(new ValueMemory<>(settings, settings.receding() == Receding.ALWAYS));
    }

    ValueMemory<S> memory() {
        return workspace.memory();
    }

    /** Starts from a memory that was read from a file. */
    void load(ValueMemory<S> memory) {
        use(memory);
        isFreshlyLoaded = true;
    }

    private void use(ValueMemory<S> memory) {
        teammate.exchange.forget();
        workspace = new Workspace<>(settings, memory, cursor, rng, teammate.exchange, teammate.plans);
        methods = new Methods<>(workspace);
        scheduler = null;
    }

    private void simulate(Allowance allowance) {
        if (scheduler == null) {
            cursor.startAt(requireNonNull(root));
            scheduler = new Scheduler<>(workspace, methods);
        }
        boolean mayRecede = settings.receding() == Receding.ONCE_CUT_OFF && !memory().isReceding;
        boolean wasCutOff = scheduler.walk(mayRecede, allowance);
        if (wasCutOff && mayRecede) {
            use(new ValueMemory<>(settings, true));
            simulate(allowance);
        } else {
            cutOffs += wasCutOff ? 1 : 0;
            scheduler.catchUp(allowance);
        }
    }

    /** Where stages count up for ever, a memory fills with those that are over, and could not learn the next. */
    private boolean isFullOfThePast() {
        ValueMemory<S> memory = memory();
        if (memory.hasRoomForState() && memory.layers.size() < 2L * memory.maxStates) {
            return false;
        }
        Layer<S> layer = memory.layers.find(cursor.keyIn(memory));
        List<Layer<S>> ahead = layer == null ? List.of() : memory.layers.deepestFirst(layer);
        return (layer == null || ahead.stream().anyMatch(next -> next.size() == 0))
                && 2 * ahead.stream().mapToLong(Layer::size).sum() < memory.states.size();
    }

    /** A file holds no state to ask the problem about, so the first root is compared with the stored states. */
    private void checkShapeOfActions() {
        ActionSpace<A> space = cursor.actions();
        ActionShape shape =
                new ActionShape(space.listed().size(), ActionCodec.isShortList(space) ? 0 : cursor.actionAxes());
        List<ActionShape> stored = memory().states.stream()
                .map(state -> new ActionShape(state.listed, state.actionAxes))
                .filter(other -> !other.isForced())
                .distinct()
                .collect(toUnmodifiableList());
        // Where the shape varies from state to state, a new one proves nothing.
        if (!shape.isForced() && stored.size() == 1 && !stored.contains(shape)) {
            throw new IllegalArgumentException("the loaded memory is for another problem: its states have "
                    + stored.get(0) + ", but " + cursor.state() + " has " + shape);
        }
        isFreshlyLoaded = false;
    }

    private Optional<Box> cellOfCursor() {
        Layer<S> layer = memory().knownLayer(cursor);
        if (layer == null) {
            return Optional.empty();
        }
        double[] low = new double[memory().axes];
        double[] high = new double[low.length];
        layer.cells.cellOf(cursor.point(), low, high);
        Arrays.setAll(low, axis -> settings.box().coordinate(axis, low[axis]));
        Arrays.setAll(high, axis -> settings.box().coordinate(axis, high[axis]));
        return Optional.of(Box.of(low, high));
    }

    private record ActionShape(int listed, int axes) {
        boolean isForced() {
            return listed == 1 && axes == 0;
        }

        @Override
        public String toString() {
            return listed + " listed actions" + (axes == 0 ? "" : " and draws of " + axes + " numbers");
        }
    }
}
