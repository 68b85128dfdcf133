package dev.mcts.api;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.internal.Checks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The answer of a search: what to do, what that is worth, and the evidence. Immutable. It prints as a table.
 *
 * @param <A> the action
 */
public final class Decision<A> {
    private final List<ActionStats<A>> actions;
    private final List<A> principalVariation;
    private final long simulations;
    private final long nodes;
    private final long cutOffs;
    private final long seed;
    private final StopReason stopReason;
    private final List<Object> details;
    private final Map<A, Double> probabilities;

    private Decision(Builder<A> builder) {
        actions = builder.actions;
        principalVariation = builder.principalVariation;
        simulations = builder.simulations;
        nodes = builder.nodes;
        cutOffs = builder.cutOffs;
        seed = builder.seed;
        stopReason = builder.stopReason;
        details = List.copyOf(builder.details);
        probabilities = builder.probabilities;
    }

    /**
     * Starts a decision, for those who write a planner.
     *
     * @param actions the actions considered, best first
     * @throws IllegalArgumentException if there are none
     */
    public static <A> Builder<A> builder(List<ActionStats<A>> actions) {
        return new Builder<>(actions);
    }

    /** Returns what to do. */
    public A action() {
        return actions.get(0).action();
    }

    /** Returns the action's expected return for the player to move, in the problem's units; NaN if it is a guess. */
    public double value() {
        return actions.get(0).value();
    }

    /**
     * Returns the chance with which {@link #action()} was drawn to be this action. The chances add up to 1. Unless the
     * answer is mixed, as where a player has to bluff, the action itself has 1 and any other 0.
     */
    public double probability(A action) {
        return probabilities.isEmpty() ? (action().equals(action) ? 1 : 0) : probabilities.getOrDefault(action, 0.0);
    }

    /** Returns every action considered, best first. A mixed answer lists the one that it drew first. */
    public List<ActionStats<A>> actions() {
        return actions;
    }

    /** Returns the line of play that the search expects, from {@link #action()} on, along the likeliest outcomes. */
    public List<A> principalVariation() {
        return principalVariation;
    }

    /** Returns how many simulations this call ran. */
    public long simulations() {
        return simulations;
    }

    /** Returns how many nodes the planner holds, in the unit of its {@code maxNodes} setting. */
    public long nodes() {
        return nodes;
    }

    /** Returns how many of this call's simulations stopped in a live state, at the horizon or a rollout's limit. */
    public long cutOffs() {
        return cutOffs;
    }

    /** Returns the planner's seed. If none was set, setting this one repeats the run. */
    public long seed() {
        return seed;
    }

    /** Returns why the search ended. */
    public StopReason stopReason() {
        return stopReason;
    }

    /** Returns what only some planners know, by its type. Each planner's documentation names the types it offers. */
    public <T> Optional<T> detail(Class<T> type) {
        return details.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** Returns a builder that starts as a copy of this decision. */
    public Builder<A> toBuilder() {
        Builder<A> copy = builder(actions)
                .principalVariation(principalVariation)
                .simulations(simulations)
                .nodes(nodes)
                .cutOffs(cutOffs)
                .seed(seed)
                .stopReason(stopReason);
        details.forEach(copy::detail);
        copy.probabilities = probabilities;
        return copy;
    }

    /** Returns a summary and a table of the best actions, for people to read. The layout may change. */
    @Override
    public String toString() {
        return DecisionTable.format(this);
    }

    /**
     * Assembles a {@link Decision}. Each method sets the property of the same name.
     *
     * @param <A> the action
     */
    public static final class Builder<A> {
        private List<ActionStats<A>> actions;
        private List<A> principalVariation;
        private long simulations;
        private long nodes;
        private long cutOffs;
        private long seed;
        private StopReason stopReason = StopReason.RUNNING;
        private final List<Object> details = new ArrayList<>();
        private Map<A, Double> probabilities = Map.of();

        private Builder(List<ActionStats<A>> actions) {
            this.actions = checked(actions);
            this.principalVariation = List.of(actions.get(0).action());
        }

        /**
         * Replaces the actions, best first. If the best one changes, so does the principal variation, and the answer is no
         * longer mixed.
         *
         * @throws IllegalArgumentException if there are none
         */
        public Builder<A> actions(List<ActionStats<A>> actions) {
            this.actions = checked(actions);
            A best = actions.get(0).action();
            if (!best.equals(principalVariation.get(0))) {
                probabilities = Map.of();
                principalVariation = List.of(best);
            }
            return this;
        }

        /**
         * Makes the answer mixed: the first action was drawn in proportion to these weights.
         *
         * @throws IllegalArgumentException if a weight is negative or not finite, or that of the first action is 0
         */
        public Builder<A> probabilities(ToDoubleFunction<? super A> weight) {
            Checks.positive(
                    "the drawn action's weight",
                    weight.applyAsDouble(actions.get(0).action()));
            Map<A, Double> weights = new HashMap<>();
            double sum = 0;
            for (ActionStats<A> stats : actions) {
                double own = Checks.notNegative("an action's weight", weight.applyAsDouble(stats.action()));
                weights.put(stats.action(), own);
                sum += own;
            }
            double total = sum;
            weights.replaceAll((action, own) -> own / total);
            probabilities = weights;
            return this;
        }

        /**
         * Sets the expected line of play. The default is the best action alone.
         *
         * @throws IllegalArgumentException if the line does not start with the best action
         */
        public Builder<A> principalVariation(List<A> line) {
            A best = actions.get(0).action();
            if (line.isEmpty() || !line.get(0).equals(best)) {
                throw new IllegalArgumentException("principalVariation must start with " + best + ", but was " + line);
            }
            principalVariation = List.copyOf(line);
            return this;
        }

        /** Sets the number of simulations run. */
        public Builder<A> simulations(long simulations) {
            this.simulations = simulations;
            return this;
        }

        /** Sets the number of nodes held. */
        public Builder<A> nodes(long nodes) {
            this.nodes = nodes;
            return this;
        }

        /** Sets the number of simulations that stopped in a live state. */
        public Builder<A> cutOffs(long cutOffs) {
            this.cutOffs = cutOffs;
            return this;
        }

        /** Sets the planner's seed. */
        public Builder<A> seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Sets why the search ended. The default is {@link StopReason#RUNNING}. */
        public Builder<A> stopReason(StopReason stopReason) {
            this.stopReason = requireNonNull(stopReason, "stopReason");
            return this;
        }

        /** Adds an immutable object for {@link Decision#detail} to find. */
        public Builder<A> detail(Object detail) {
            details.add(requireNonNull(detail, "detail"));
            return this;
        }

        /** Returns the decision. */
        public Decision<A> build() {
            return new Decision<>(this);
        }

        private static <A> List<ActionStats<A>> checked(List<ActionStats<A>> actions) {
            if (actions.isEmpty()) {
                throw new IllegalArgumentException("a decision needs at least one action");
            }
            return List.copyOf(actions);
        }
    }
}
