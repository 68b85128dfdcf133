package dev.mcts.go;

import static dev.mcts.core.Planners.UCT;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.UctSetup;
import dev.mcts.go.internal.prior.HeuristicPriors;
import dev.mcts.go.internal.prior.LearnedPriors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Builds a planner for Go. It is {@code UCT} on a {@link GoGame}, with the settings and parts that make it strong.
 *
 * <pre>{@code
 * Planner<Position, Vertex> planner = Go.builder().build();
 * Vertex move = planner.search(Position.empty(9), Budget.simulations(10_000)).action();
 * }</pre>
 *
 * <p>{@link #search} changes any setting of the engine, and {@link #setup()} hands out its hooks to be replaced. A
 * {@link GoPlayer} adds passing and resigning.
 */
public final class Go {
    private static final double RAVE_EQUIVALENCE = 2_500;
    private static final int EXPANSION_THRESHOLD = 4;
    private static final double PLAIN_EXPLORATION = 0.7;
    private static final int ANALYSIS_NODES = 200;

    private Playouts playouts = Playouts.HYBRID;
    private Knowledge knowledge = Knowledge.LEARNED;
    private Supplier<Weights> weights = Weights::standard;
    private boolean rave = true;
    private final List<Consumer<? super UctBuilder>> changes = new ArrayList<>();

    private Go() {}

    /** Starts from the strongest settings. */
    public static Go builder() {
        return new Go();
    }

    /** Sets the playout policy. The default is {@link Playouts#HYBRID}. */
    public Go playouts(Playouts playouts) {
        this.playouts = requireNonNull(playouts, "playouts");
        return this;
    }

    /** Sets the priors of the tree. The default is {@link Knowledge#LEARNED}. */
    public Go knowledge(Knowledge knowledge) {
        this.knowledge = requireNonNull(knowledge, "knowledge");
        return this;
    }

    /** Sets the weights of learned playouts and priors. The default is {@link Weights#standard()}. */
    public Go weights(Weights weights) {
        requireNonNull(weights, "weights");
        this.weights = () -> weights;
        return this;
    }

    /**
     * Sets whether the search uses RAVE, with an equivalence of 2,500, or plain UCB1 with an exploration of 0.7. The
     * default is true.
     *
     * <p>RAVE has no exploration term, except with {@link Knowledge#LEARNED}. Then a move with {@code n} visits gets a
     * bonus of about {@code c * sqrt(P / n)}. {@code c} is the exploration, 0.7 unless set, and {@code P} the move's share
     * of the priors' weights, even if those priors are replaced.
     */
    public Go rave(boolean rave) {
        this.rave = rave;
        return this;
    }

    /** Sets the seed of all chance. By default each planner draws one. */
    public Go seed(long seed) {
        return search(uct -> uct.seed(seed));
    }

    /**
     * Sets how many threads share the tree. The default is 1.
     *
     * @throws IllegalArgumentException if {@code count} is not from 1 to 1,024
     */
    public Go threads(int count) {
        return search(uct -> uct.threads(count));
    }

    /**
     * Changes settings of the engine, after Go's own: the selection that {@link #rave} describes, an expansion threshold
     * of 4, no solver, and an early stop once the rest of a budget cannot change the move. Set the exploration along
     * with any other selection. The change is applied now to check it, and again for each setup.
     *
     * @throws IllegalArgumentException if the engine refuses a setting
     */
    public Go search(Consumer<? super UctBuilder> change) {
        change.accept(Mcts.builder().planner(UCT));
        changes.add(change);
        return this;
    }

    /** Returns the engine's setup with Go's rollouts, priors and keys filled in, any of which can be replaced. */
    public UctSetup<Position, Vertex> setup() {
        return setup(Mcts.builder().planner(UCT));
    }

    private UctSetup<Position, Vertex> setup(UctBuilder uct) {
        uct.expansionThreshold(EXPANSION_THRESHOLD).solver(false).stopEarly(true);
        if (!rave) {
            uct.exploration(PLAIN_EXPLORATION);
        } else if (knowledge == Knowledge.LEARNED) {
            uct.rave(RAVE_EQUIVALENCE).selection(new ProgressiveBias());
        } else {
            uct.rave(RAVE_EQUIVALENCE).exploration(0);
        }
        changes.forEach(change -> change.accept(uct));
        // Copies, so that later changes to this builder do not reach a setup's suppliers.
        Playouts policy = playouts;
        Supplier<Weights> learned = weights;
        UctSetup<Position, Vertex> setup = uct.problem(new GoGame())
                .rolloutFactory(() -> policy.newRollout(learned))
                .actionKeys(Vertex::key);
        return switch (knowledge) {
            case NONE -> setup;
            case HEURISTIC -> setup.priors(() -> new GoPriors(new HeuristicPriors()));
            case LEARNED ->
                setup.priors(() -> new GoPriors(new LearnedPriors(learned.get().models())));
        };
    }

    /** Returns a new planner. */
    public Planner<Position, Vertex> build() {
        return setup().build();
    }

    /** Returns a new player over such a planner, whose decisions carry a small {@code TreeView} for analysis. */
    public GoPlayer buildPlayer() {
        return new GoPlayer(setup(Mcts.builder().planner(UCT).treeView(ANALYSIS_NODES))::build);
    }
}
