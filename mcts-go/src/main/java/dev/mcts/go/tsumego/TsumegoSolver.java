package dev.mcts.go.tsumego;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.proofnumber.Algorithm;
import dev.mcts.proofnumber.ProofSearch;
import dev.mcts.proofnumber.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Solves life-and-death problems exactly. It is immutable, and threads may share it.
 *
 * <pre>{@code
 * Tsumego problem = Tsumego.enclosed(position, Vertex.parse("B8"));
 * TsumegoSolution solution = TsumegoSolver.builder().build().solve(problem, Color.BLACK, Budget.time(limit));
 * }</pre>
 *
 * <p>Either side may pass at any time. There is no superko, and endless play is life. One side holds a few ko threats,
 * each of which lets it retake a ko at once; two passes in a row remove the defender's, so bent four in the corner is
 * dead. A first search gives the threats to the opponent, and if the side to move fails, a second gives them to it.
 */
public final class TsumegoSolver {
    private static final Network NETWORK = Network.bundled();
    /** More than the usual, since entering a state again means asking the network again. */
    private static final double EPSILON = 1;

    private final Algorithm algorithm;
    private final OptionalInt tableMegabytes;
    private final int koThreats;

    private TsumegoSolver(Builder builder) {
        this.algorithm = builder.algorithm;
        this.tableMegabytes = builder.tableMegabytes;
        this.koThreats = builder.koThreats;
    }

    /** Returns a builder with every setting at its default. */
    public static Builder builder() {
        return new Builder();
    }

    /** Solves a problem for the side to move, on a table of its own. A spent budget gives {@code UNKNOWN}. */
    public TsumegoSolution solve(Tsumego problem, Color toMove, Budget budget) {
        return solve(problem, toMove, Optional.empty(), new SharedBudget(requireNonNull(budget, "budget")));
    }

    /**
     * Solves a problem whose wall may have gaps. An open one is closed by ever wider rings of the attacker's stones,
     * until the target lives or its death holds in a {@linkplain Tsumego#fitted fitted frame} and no wider one refutes
     * it. {@link TsumegoSolution#problem()} shows the frame of the answer.
     *
     * @throws OpenProblemException if even a narrow frame holds more than 64 points, or does not fit on the board
     * @throws IllegalArgumentException if there is no stone on the target
     */
    public TsumegoSolution solve(Position position, Vertex target, Color toMove, Budget budget) {
        Tsumego.colorOf(position, target);
        return open(position, toMove, budget).solve(target);
    }

    /**
     * Solves a problem as a book prints it, with neither a mark nor a closed wall. It tries each surrounded group as
     * {@link #solve(Position, Vertex, Color, Budget)} does, and answers for the first whose life depends on the move.
     * If none does, the outcome is {@code UNKNOWN}, unless there is only one and a wall encloses it. {@link
     * TsumegoSolution#problem()} names the target.
     *
     * @throws OpenProblemException if no frame fits around the likeliest group
     * @throws IllegalArgumentException unless there are stones of both colours
     */
    public TsumegoSolution solve(Position position, Color toMove, Budget budget) {
        return open(position, toMove, budget).solveUnmarked();
    }

    private OpenProblem open(Position position, Color toMove, Budget budget) {
        return new OpenProblem(this, position, toMove, new SharedBudget(requireNonNull(budget, "budget")));
    }

    /** The answer is the hinted move if no other gets more. */
    TsumegoSolution solve(Tsumego problem, Color toMove, Optional<Vertex> hint, SharedBudget shared) {
        ProofSearch.Builder settings =
                ProofSearch.builder().algorithm(algorithm).epsilon(EPSILON).replaySiblings(true);
        tableMegabytes.ifPresent(settings::tableMegabytes);
        Reading reading = new Reading(problem.arena(), NETWORK, settings);
        boolean attacking = requireNonNull(toMove, "toMove") != problem.defender();
        int ownThreats = attacking ? koThreats : -koThreats;
        List<TsumegoSolution.Claim> claims = new ArrayList<>();
        for (TsumegoOutcome hope : List.of(TsumegoOutcome.WIN, TsumegoOutcome.KO)) {
            Situation root = new LocalRules(problem.arena())
                    .start(attacking, hope == TsumegoOutcome.WIN ? -ownThreats : ownThreats);
            Optional<Integer> hinted =
                    hint.map(problem.arena()::point).filter(point -> reading.wins(root, point, shared));
            Status status = hinted.isPresent()
                    ? Reading.goal(root)
                    : reading.solve(root, shared).status();
            boolean succeeds = status == Reading.goal(root);
            Optional<Integer> move = succeeds ? hinted.or(() -> reading.winningMove(root, shared)) : Optional.empty();
            if (status == Status.OPEN || (succeeds && move.isEmpty())) {
                return new TsumegoSolution(
                        problem, toMove, TsumegoOutcome.UNKNOWN, Optional.empty(), List.of(), reading, shared);
            }
            claims.add(new TsumegoSolution.Claim(root, status));
            if (succeeds) {
                return new TsumegoSolution(problem, toMove, hope, move, claims, reading, shared);
            }
        }
        return new TsumegoSolution(problem, toMove, TsumegoOutcome.LOSS, Optional.empty(), claims, reading, shared);
    }

    /** The settings of a solver. */
    public static final class Builder {
        private static final int MAX_THREATS = 100;

        private Algorithm algorithm = Algorithm.DF_PN;
        private OptionalInt tableMegabytes = OptionalInt.empty();
        private int koThreats = 3;

        private Builder() {}

        /** Sets the algorithm. The default, {@link Algorithm#DF_PN}, is by far the fastest. */
        public Builder algorithm(Algorithm algorithm) {
            this.algorithm = requireNonNull(algorithm, "algorithm");
            return this;
        }

        /**
         * Sets the most memory that a problem's table takes, with the default and the range of {@link
         * ProofSearch.Builder#tableMegabytes}.
         *
         * @throws IllegalArgumentException if {@code megabytes} is outside that range
         */
        public Builder tableMegabytes(int megabytes) {
            ProofSearch.builder().tableMegabytes(megabytes);
            this.tableMegabytes = OptionalInt.of(megabytes);
            return this;
        }

        /**
         * Sets how many ko threats their holder has. The default is 3.
         *
         * @throws IllegalArgumentException unless {@code threats} is from 0 to 100
         */
        public Builder koThreats(int threats) {
            if (threats < 0 || threats > MAX_THREATS) {
                throw new IllegalArgumentException("koThreats must be from 0 to 100, but was " + threats);
            }
            this.koThreats = threats;
            return this;
        }

        /** Returns the solver. */
        public TsumegoSolver build() {
            return new TsumegoSolver(this);
        }
    }
}
