package dev.mcts.proofnumber;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * A claim about a state, and the winner's strategy that backs it. {@link CertificateChecker} confirms it.
 *
 * @param <S> the state
 * @param <M> the move
 */
public final class Certificate<S, M> {
    private final AndOrProblem<S, M> problem;
    private final S root;
    private final Status claim;
    private final Map<S, M> strategy;

    private Certificate(AndOrProblem<S, M> problem, S root, Status claim, Map<S, M> strategy) {
        this.problem = problem;
        this.root = root;
        this.claim = claim;
        this.strategy = strategy;
    }

    /**
     * Returns a certificate with a copy of the strategy, which may come from anywhere.
     *
     * @throws IllegalArgumentException if {@code claim} is {@code OPEN}
     */
    public static <S, M> Certificate<S, M> of(AndOrProblem<S, M> problem, S root, Status claim, Map<S, M> strategy) {
        if (requireNonNull(claim, "claim") == Status.OPEN) {
            throw new IllegalArgumentException("claim must be PROVEN or DISPROVEN, but was OPEN");
        }
        // Map.copyOf probes linearly, which is slow for the clustered hash codes of bitboards.
        Map<S, M> copy = Collections.unmodifiableMap(new HashMap<>(strategy));
        return new Certificate<>(requireNonNull(problem, "problem"), requireNonNull(root, "root"), claim, copy);
    }

    /** Returns the problem that the claim is about. */
    public AndOrProblem<S, M> problem() {
        return problem;
    }

    /** Returns the state that the claim is about. */
    public S root() {
        return root;
    }

    /** Returns {@code PROVEN} if the winner is the prover, or {@code DISPROVEN} if it is the refuter. */
    public Status claim() {
        return claim;
    }

    /** Returns the winner's move in each of the winner's open states that can arise by following it. */
    public Map<S, M> strategy() {
        return strategy;
    }

    @Override
    public String toString() {
        return "Certificate[" + claim + " by " + strategy.size() + " moves]";
    }
}
