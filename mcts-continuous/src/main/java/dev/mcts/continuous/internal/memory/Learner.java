package dev.mcts.continuous.internal.memory;

import dev.mcts.continuous.internal.math.ReturnRange;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Runs simulations that one memory steers and learns from. There is no rollout: the memory chooses every action but
 * the first.
 *
 * <p>The way back computes a lambda-return. At each step the sampled return is mixed with the best mean that the memory
 * held there, so that one exploratory blunder does not condemn every step before it.
 *
 * <p>A return is carried as player 0's. In a game, player 1's is what the two payoffs add up to less that, and each
 * step is recorded for its mover, under a scope of that player's own.
 */
final class Learner<S, A> {
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Rollout<S> evaluation;
    private final Rules rules;
    private final boolean receding;
    private final Candidates<S, A> candidates;
    private final Memory<S> memory;
    private final Chooser<S, A> chooser;
    private final ReturnRange range = new ReturnRange();
    private final Estimate estimate = new Estimate();
    private final Estimate noActions = new Estimate();
    private final Trail trail = new Trail();
    private final Returns ending;
    private int rootArm;
    private long simulations;

    Learner(Parts<S, A> parts, Rules rules, Candidates<S, A> candidates, Chooser<S, A> chooser, boolean receding) {
        this.simulator = parts.simulator();
        this.rng = parts.rng();
        this.evaluation = parts.evaluation();
        this.rules = rules;
        this.receding = receding;
        this.candidates = candidates;
        this.memory = parts.memories().apply(candidates.idLimit());
        this.chooser = chooser;
        this.ending = new Returns(simulator.players());
    }

    Candidates<S, A> candidates() {
        return candidates;
    }

    Memory<S> memory() {
        return memory;
    }

    double rangeOfReturns() {
        return range.width();
    }

    /** Returns how many simulations the memory holds. */
    long simulations() {
        return simulations;
    }

    /** Returns what the memory knows of these actions at the root. The next call overwrites it. */
    Estimate recall(S root, int[] ids) {
        estimate.cover(ids, ids.length, candidates.idLimit());
        memory.estimate(root, scope(0, simulator.player(root)), estimate);
        return estimate;
    }

    /** Plays one simulation, changing no statistic, and returns whether the horizon cut it off. */
    boolean play(S root, RootBandit<A> bandit) {
        double weight = rules.exploration().weight(range);
        trail.clear();
        S state = leaveRoot(root, bandit, weight);
        double innerWeight = rules.innerShare() * weight;
        for (int step = 1; step < rules.horizon() && !simulator.isTerminal(state); step++) {
            state = advance(state, step, innerWeight);
        }
        evaluation.run(state, 0, rng, ending);
        return ending.isCutOff();
    }

    /** Records the simulation just played in the memory and the bandit. */
    void learn(S root, RootBandit<A> bandit) {
        double lambda = receding ? rules.recedingLambda() : rules.lambda();
        double discount = simulator.discount();
        double stake = simulator.players() == 1 ? 0 : ending.get(0) + ending.get(1);
        double value = ending.get(0);
        double forMover = 0;
        for (int step = trail.length() - 1; step >= 0; step--) {
            value = trail.reward(step) + discount * value;
            range.include(value, root);
            boolean isFirstPlayer = trail.player(step) == 0;
            forMover = isFirstPlayer ? value : stake - value;
            memory.record(step, trail.action(step), forMover);
            double best = trail.bestMean(step);
            if (!Double.isNaN(best)) {
                value += (1 - lambda) * ((isFirstPlayer ? best : stake - best) - value);
            }
        }
        bandit.add(rootArm, forMover);
        simulations++;
    }

    /** Gives the bandit alone the plain return of the simulation just played. */
    void reportUnmixed(S root, RootBandit<A> bandit) {
        double value = ending.get(trail.player(0));
        for (int step = trail.length() - 1; step >= 0; step--) {
            value = trail.reward(step) + simulator.discount() * value;
        }
        range.include(value, root);
        bandit.add(rootArm, value);
    }

    private S leaveRoot(S root, RootBandit<A> bandit, double weight) {
        int player = simulator.player(root);
        rootArm = bandit.choose(weight);
        int id = bandit.id(rootArm);
        // The bandit has chosen, so the memory only needs to find the place.
        memory.estimate(root, scope(0, player), noActions);
        memory.mark(0, id);
        return take(root, player, bandit.action(rootArm), id, Double.NaN);
    }

    private S advance(S state, int step, double weight) {
        int player = simulator.player(state);
        candidates.moveTo(state, estimate);
        memory.estimate(state, scope(step, player), estimate);
        int index = chooser.choose(state, candidates.actions(), estimate, weight);
        memory.mark(step, estimate.id(index));
        return take(state, player, candidates.actions().get(index), estimate.id(index), chooser.bestMean());
    }

    private S take(S state, int player, A action, int id, double bestMean) {
        S next = simulator.step(state, action, rng);
        trail.add(player, id, simulator.reward(), bestMean);
        return next;
    }

    private int scope(int step, int player) {
        return receding ? 2 * step + player : player;
    }
}
