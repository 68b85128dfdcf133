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
 * held there, so that one exploratory blunder does not condemn every step before it. Off policy, a step that explored
 * passes on that mean alone, and whenever the simulations have doubled the older half is forgotten.
 *
 * <p>A return is carried as player 0's. In a game, player 1's is what the two payoffs add up to less that, and each
 * step is recorded for its mover, under a scope of that player's own.
 */
final class SimulationRunner<S, A> {
    private static final int LEAST_RETURNS_BEFORE_RENEWAL = 64;

    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Rollout<S> evaluation;
    private final MemorySettings settings;
    private final boolean receding;
    private final Candidates<S, A> candidates;
    private final RecentMemory<S> memory;
    private final ActionSelector<S, A> selector;
    private final ReturnRange range = new ReturnRange();
    private final ActionTotals estimate = new ActionTotals();
    private final ActionTotals noActions = new ActionTotals();
    private final Trajectory trajectory = new Trajectory();
    private final Returns ending;
    private int rootArm;
    private long simulations;
    private long renewedAt;
    private boolean tookUntriedAction;

    SimulationRunner(
            SearchContext<S, A> context,
            MemorySettings settings,
            Candidates<S, A> candidates,
            ActionSelector<S, A> selector,
            boolean receding) {
        this.simulator = context.simulator();
        this.rng = context.rng();
        this.evaluation = context.evaluation();
        this.settings = settings;
        this.receding = receding;
        this.candidates = candidates;
        this.memory = new RecentMemory<>(() -> context.memories().apply(candidates.idLimit()));
        this.selector = selector;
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
    ActionTotals recall(S root, int[] ids) {
        estimate.cover(ids, ids.length, candidates.idLimit());
        memory.estimate(root, scope(0, simulator.player(root)), estimate);
        return estimate;
    }

    /** Plays one simulation, changing no statistic, and returns whether the horizon cut it off. */
    boolean play(S root, RootBandit<A> bandit) {
        double weight = settings.exploration().weight(range);
        trajectory.clear();
        S state = leaveRoot(root, bandit, weight);
        double innerWeight = settings.innerShare() * weight;
        for (int step = 1; step < settings.horizon() && !simulator.isTerminal(state); step++) {
            if (settings.stopsAtEvaluator() && tookUntriedAction && isEvaluated(state)) {
                return true;
            }
            state = advance(state, step, innerWeight);
        }
        evaluation.run(state, 0, rng, ending);
        return ending.isCutOff();
    }

    /** Records the simulation just played in the memory and the bandit. */
    void learn(S root, RootBandit<A> bandit) {
        double lambda = receding ? settings.recedingLambda() : settings.lambda();
        double discount = simulator.discount();
        double stake = simulator.players() == 1 ? 0 : ending.get(0) + ending.get(1);
        double value = ending.get(0);
        double forMover = 0;
        for (int step = trajectory.length() - 1; step >= 0; step--) {
            value = trajectory.reward(step) + discount * value;
            range.include(value, root);
            boolean isFirstPlayer = trajectory.player(step) == 0;
            forMover = isFirstPlayer ? value : stake - value;
            memory.record(step, trajectory.action(step), forMover);
            double best = trajectory.bestMean(step);
            if (!Double.isNaN(best)) {
                double expected = isFirstPlayer ? best : stake - best;
                boolean isCut = settings.isOffPolicy() && trajectory.explores(step);
                value = isCut ? expected : value + (1 - lambda) * (expected - value);
            }
        }
        bandit.add(rootArm, forMover);
        simulations++;
        long due = Math.max(2 * renewedAt, Math.max(LEAST_RETURNS_BEFORE_RENEWAL, 4L * bandit.ids().length));
        if (settings.isOffPolicy() && simulations >= due) {
            renewedAt = simulations;
            memory.renew();
            bandit.renew();
        }
    }

    /** Gives the bandit alone the plain return of the simulation just played. */
    void reportUnmixed(S root, RootBandit<A> bandit) {
        double value = ending.get(trajectory.player(0));
        for (int step = trajectory.length() - 1; step >= 0; step--) {
            value = trajectory.reward(step) + simulator.discount() * value;
        }
        range.include(value, root);
        bandit.add(rootArm, value);
    }

    /** An MDP without an evaluator values every state at 0, so any other value is an evaluator's. */
    private boolean isEvaluated(S state) {
        evaluation.run(state, 0, rng, ending);
        return ending.get(0) != 0;
    }

    private S leaveRoot(S root, RootBandit<A> bandit, double weight) {
        int player = simulator.player(root);
        rootArm = bandit.choose(weight);
        int id = bandit.id(rootArm);
        tookUntriedAction = false;
        // The bandit has chosen, so the memory only needs to find the place.
        memory.estimate(root, scope(0, player), noActions);
        memory.mark(0, id);
        return take(root, player, bandit.action(rootArm), id, Double.NaN, false);
    }

    private S advance(S state, int step, double weight) {
        int player = simulator.player(state);
        candidates.moveTo(state, estimate);
        memory.estimate(state, scope(step, player), estimate);
        int index = selector.choose(state, candidates.actions(), estimate, weight);
        memory.mark(step, estimate.id(index));
        tookUntriedAction = estimate.count(estimate.id(index)) < 1;
        return take(
                state,
                player,
                candidates.actions().get(index),
                estimate.id(index),
                selector.bestMean(),
                selector.explored());
    }

    private S take(S state, int player, A action, int id, double bestMean, boolean explores) {
        S next = simulator.step(state, action, rng);
        trajectory.add(player, id, simulator.reward(), bestMean, explores);
        return next;
    }

    private int scope(int step, int player) {
        return receding ? 2 * step + player : player;
    }
}
