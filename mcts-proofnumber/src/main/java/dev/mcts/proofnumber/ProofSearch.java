package dev.mcts.proofnumber;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Game;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The way in to exact search.
 *
 * <pre>{@code
 * var solver = ProofSearch.builder().algorithm(Algorithm.DF_PN).tableMegabytes(64).build(game);
 * var solution = solver.solve(state, Budget.time(Duration.ofSeconds(5)));
 * }</pre>
 */
public final class ProofSearch {
    private ProofSearch() {}

    /** Returns a builder with every setting at its default. */
    public static Builder builder() {
        return new Builder();
    }

    /** The settings of a solver. Each {@code build} gives an independent one. */
    public static final class Builder {
        private static final int MAX_MEGABYTES = 8192;
        private static final double MAX_EPSILON = 100;

        private Algorithm algorithm = Algorithm.DF_PN;
        private long tableBytes = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);
        private double epsilon = 0.25;
        private boolean weakSums;
        private boolean replaySiblings;
        private int maxDepth = 100_000;

        private Builder() {}

        /** Sets the algorithm. The default is {@link Algorithm#DF_PN}. */
        public Builder algorithm(Algorithm algorithm) {
            this.algorithm = requireNonNull(algorithm, "algorithm");
            return this;
        }

        /**
         * Sets the most memory that the table takes, in units of 2<sup>20</sup> bytes. The default is 256, or an eighth
         * of the heap if that is less. A full table forgets its cheapest entries, which costs time and never changes an
         * answer. An entry takes 16 bytes where states have keys. Otherwise it holds the state, whose size is
         * estimated from the first one. {@link Algorithm#PNS} gives three quarters of the memory to its tree. A search
         * that is caught among cycles takes up to a quarter more while it runs.
         *
         * @throws IllegalArgumentException unless {@code megabytes} is from 1 to 8192, and at most half of the heap
         */
        public Builder tableMegabytes(int megabytes) {
            long most = Math.min(MAX_MEGABYTES, Runtime.getRuntime().maxMemory() >> 21);
            if (megabytes < 1 || megabytes > most) {
                throw new IllegalArgumentException("tableMegabytes must be from 1 to " + most
                        + (most < MAX_MEGABYTES ? " (half of the heap)" : "") + ", but was " + megabytes);
            }
            return tableBytes((long) megabytes << 20);
        }

        Builder tableBytes(long bytes) {
            this.tableBytes = bytes;
            return this;
        }

        /**
         * Lets df-pn stay in a child until its number is {@code 1 + epsilon} times the second best. The default is
         * 0.25, and 0 is the original algorithm. Larger values expand fewer states twice, and more states once.
         *
         * @throws IllegalArgumentException unless {@code epsilon} is from 0 to 100
         */
        public Builder epsilon(double epsilon) {
            if (!(epsilon >= 0 && epsilon <= MAX_EPSILON)) {
                throw new IllegalArgumentException("epsilon must be from 0 to 100, but was " + epsilon);
            }
            this.epsilon = epsilon;
            return this;
        }

        /**
         * Makes df-pn count the hardest child in full and each other open child as 1, instead of adding them up. It
         * helps where many lines meet again. The default is false.
         */
        public Builder weakSums(boolean weakSums) {
            this.weakSums = weakSums;
            return this;
        }

        /**
         * Makes a depth-first search try the refutation of one action on the next before it searches that (Kawano's
         * simulation). It helps where many actions change nothing, and equal actions mean the same in different states.
         * The default is false, and {@link Algorithm#PNS} ignores it.
         */
        public Builder replaySiblings(boolean replaySiblings) {
            this.replaySiblings = replaySiblings;
            return this;
        }

        /**
         * Sets the most actions in a line. A search that needs more ends with {@link Limit#DEPTH}. The default is
         * 100,000.
         *
         * @throws IllegalArgumentException if {@code maxDepth} is less than 1
         */
        public Builder maxDepth(int maxDepth) {
            if (maxDepth < 1) {
                throw new IllegalArgumentException("maxDepth must be at least 1, but was " + maxDepth);
            }
            this.maxDepth = maxDepth;
            return this;
        }

        /**
         * Returns a solver for a game, whose table holds states and compares them by {@code equals}.
         *
         * @throws IllegalArgumentException unless the game has two players and value states
         */
        public <S, A> GameSolver<S, A> build(Game<S, A> game) {
            return gameSolver(game, Object::hashCode, table(null));
        }

        /**
         * Returns a solver for a game whose states have keys, which is faster and fits four times as many in the table.
         * A key must be unique or a good 64-bit hash of the whole state, the side to move included. The solver checks
         * that against the states: each of the first 262,144, and then a sample of that size, which takes only memory
         * that the heap can spare. Two states with one key make this and every later call throw {@link
         * dev.mcts.api.ModelException}.
         *
         * @throws IllegalArgumentException unless the game has two players and value states
         */
        public <S, A> GameSolver<S, A> build(Game<S, A> game, ToLongFunction<? super S> key) {
            return gameSolver(game, requireNonNull(key, "key"), table(new KeyAudit<>(Object::equals)));
        }

        /** Returns a solver for a problem, whose table holds states and compares them by {@code equals}. */
        public <S, A> AndOrSolver<S, A> build(AndOrProblem<S, A> problem) {
            return new AndOrSolver<>(prover(problem, Object::hashCode, table(null), 0));
        }

        /** Returns a solver for a problem whose states have keys, as in {@link #build(Game, ToLongFunction)}. */
        public <S, A> AndOrSolver<S, A> build(AndOrProblem<S, A> problem, ToLongFunction<? super S> key) {
            KeyAudit<S> audit = new KeyAudit<>(requireNonNull(problem, "problem")::interchangeable);
            return new AndOrSolver<>(prover(problem, requireNonNull(key, "key"), table(audit), 0));
        }

        private <S, A> GameSolver<S, A> gameSolver(
                Game<S, A> game, ToLongFunction<? super S> key, TranspositionTable<S> table) {
            return new GameSolver<>(
                    game,
                    prover(AndOrProblem.winFor(game, 0), key, table, 0),
                    prover(AndOrProblem.winFor(game, 1), key, table, 1));
        }

        private <S> TranspositionTable<S> table(@Nullable KeyAudit<S> audit) {
            return new TranspositionTable<>(algorithm == Algorithm.PNS ? tableBytes / 4 : tableBytes, audit);
        }

        private <S, A> Prover<S, A> prover(
                AndOrProblem<S, A> problem, ToLongFunction<? super S> key, TranspositionTable<S> table, int number) {
            Graph<S, A> graph = new Graph<>(requireNonNull(problem, "problem"), key, table, number);
            ProofAlgorithm<S> search = switch (algorithm) {
                case PNS -> new BestFirstSearch<>(graph, tableBytes * 3 / 4, maxDepth, fixpointBytes());
                case ITERATIVE_DEEPENING -> depthFirst(graph, new DeepeningSteering());
                case PN_STAR -> depthFirst(graph, new PnStarSteering());
                case PDS -> depthFirst(graph, new PdsSteering());
                case DF_PN -> depthFirst(graph, new DfPnSteering(epsilon, weakSums));
            };
            return new Prover<>(graph, search);
        }

        private <S, A> ProofAlgorithm<S> depthFirst(Graph<S, A> graph, Steering steering) {
            return new DepthFirstSearch<>(graph, steering, maxDepth, replaySiblings, fixpointBytes());
        }

        private long fixpointBytes() {
            return tableBytes / 4;
        }
    }
}
