package dev.mcts.proofnumber;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A claim about a state, and the winner's strategy that backs it. {@link #findFlaw} checks it.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class Certificate<S, A> {
    private final AndOrProblem<S, A> problem;
    private final S root;
    private final Status claim;
    private final Map<S, A> strategy;

    private Certificate(AndOrProblem<S, A> problem, S root, Status claim, Map<S, A> strategy) {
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
    public static <S, A> Certificate<S, A> of(AndOrProblem<S, A> problem, S root, Status claim, Map<S, A> strategy) {
        if (requireNonNull(claim, "claim") == Status.OPEN) {
            throw new IllegalArgumentException("claim must be PROVEN or DISPROVEN, but was OPEN");
        }
        // Map.copyOf probes linearly, which is slow for the clustered hash codes of bitboards.
        Map<S, A> copy = Collections.unmodifiableMap(new HashMap<>(strategy));
        return new Certificate<>(requireNonNull(problem, "problem"), requireNonNull(root, "root"), claim, copy);
    }

    /** Returns the problem that the claim is about. */
    public AndOrProblem<S, A> problem() {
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

    /** Returns the winner's action in each of the winner's open states that can arise by following it. */
    public Map<S, A> strategy() {
        return strategy;
    }

    /**
     * Plays the strategy against every reply, and returns nothing if the claim holds, or else what is wrong and the
     * actions that lead there. The check shares no code with the solvers, and compares whole states, never keys. What
     * it trusts is the problem: its actions and its {@code status}.
     */
    public Optional<String> findFlaw() {
        return new CertificateChecker<>(this).findFlaw();
    }

    @Override
    public String toString() {
        return "Certificate[" + claim + " by " + strategy.size() + " actions]";
    }
}
