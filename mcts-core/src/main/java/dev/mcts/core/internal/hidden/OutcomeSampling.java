package dev.mcts.core.internal.hidden;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Regret minimisation over whole games from {@code start}, one sampled line at a time (Lanctot and others, 2009). Running
 * means of the actions' values take most of the noise out of a line, and later iterations weigh more. The table is keyed by
 * views and learned from the true deal, so it holds no secret, and serves every seat and every search.
 */
final class OutcomeSampling<S, A> {
    /** The share of the learner's moves that are uniform. */
    private static final double EXPLORATION = 0.6;
    /** A line that is less likely counts as if it were this likely, so that the sums stay finite. */
    private static final double LEAST_CHANCE = 1e-18;

    private static final int TRUSTED_VISITS = 20;
    /** With fewer games for each view and action, the average is still so near random play that information-set search beats it. */
    private static final int TRUSTED_GAMES_PER_NODE = 8;

    private static final class Entry<A> {
        final Regrets<A> regrets;
        /** How often the mix has joined the average. */
        volatile long averaged;

        Entry(List<A> actions) {
            regrets = new Regrets<>(actions);
        }
    }

    /**
     * A move of the learner.
     *
     * @param chance of sampling this action
     * @param lineChance of sampling the learner's moves before it
     */
    private record Move<A>(Regrets<A> regrets, int action, double chance, double lineChance) {}

    private final ViewedGame<S, ?, A> game;
    private final NodeTable<Percept<S, A>, Entry<A>> table;
    private final int horizon;
    private final AtomicLong iterations = new AtomicLong();
    /** It stays so if the table grows, or a search could end with neither kind of answer. */
    private volatile boolean isTrained;

    OutcomeSampling(ViewedGame<S, ?, A> game, Settings settings, int capParts) {
        this.game = game;
        table = new NodeTable<>(settings, capParts);
        horizon = settings.horizon(1);
    }

    /** Returns what is known of a view, or null while that is too little to answer from. */
    @Nullable
    Regrets<A> trusted(Percept<S, A> view) {
        Entry<A> entry = table.get(view);
        return !isTrained || entry == null || entry.averaged < TRUSTED_VISITS ? null : entry.regrets;
    }

    long nodes() {
        return table.nodes();
    }

    void clear() {
        table.clear();
        iterations.set(0);
        isTrained = false;
    }

    /** Plays one game, from which one player learns. Returns whether the horizon cut it off. */
    boolean iterate(Rollout<S> evaluation, Returns returns, UniformRandomProvider rng) {
        long iteration = iterations.incrementAndGet();
        int learner = (int) (iteration % game.players());
        List<Move<A>> moves = new ArrayList<>();
        double lineChance = 1;
        double ownReach = 1;
        Percept<S, A> percept = game.percept(game.start(rng), 0);
        while (!percept.isTerminal() && percept.steps < horizon) {
            Entry<A> entry = entryOf(percept);
            Regrets<A> regrets = entry.regrets;
            boolean learns = percept.player == learner;
            int action;
            synchronized (regrets) {
                action = regrets.draw(learns ? EXPLORATION : 0, rng);
                // The others' moves are sampled from their own mixes. One who plays alone has to be weighted to match.
                if (!learns || game.players() == 1) {
                    regrets.addMixToAverage(iteration * (learns ? ownReach : 1) / lineChance);
                    entry.averaged = entry.averaged + 1;
                }
                if (learns) {
                    double chance = EXPLORATION / regrets.size() + (1 - EXPLORATION) * regrets.chance(action);
                    moves.add(new Move<>(regrets, action, chance, lineChance));
                    lineChance = Math.max(LEAST_CHANCE, lineChance * chance);
                    ownReach *= regrets.chance(action);
                }
            }
            percept = game.next(percept, regrets.actions.get(action), rng);
        }
        evaluation.run(percept.state, 0, rng, returns);
        double value = returns.get(learner) * Regrets.SHRINK;
        for (int index = moves.size() - 1; index >= 0; index--) {
            value = learn(moves.get(index), value, (double) iteration);
        }
        if (!isTrained && iteration >= TRUSTED_GAMES_PER_NODE * table.nodes()) {
            isTrained = true;
        }
        return returns.isCutOff();
    }

    /** Returns the worth of the view, given that of what followed the move. */
    private double learn(Move<A> move, double after, double weight) {
        Regrets<A> regrets = move.regrets;
        synchronized (regrets) {
            double[] worths = new double[regrets.size()];
            for (int action = 0; action < worths.length; action++) {
                worths[action] = Double.isNaN(regrets.values[action]) ? after : regrets.values[action];
            }
            double error = after - worths[move.action];
            regrets.values[move.action] = worths[move.action] + error * 2 / (regrets.count(move.action) + 1.0);
            worths[move.action] += error / move.chance;
            return regrets.learn(worths, weight / move.lineChance, Double.NEGATIVE_INFINITY);
        }
    }

    /** A view for which there is no room gets an entry that is not kept, and so is played at random. */
    private Entry<A> entryOf(Percept<S, A> percept) {
        Entry<A> known = table.get(percept);
        if (known != null) {
            return known;
        }
        Entry<A> entry = new Entry<>(percept.actions().listed());
        return Objects.requireNonNullElse(table.add(percept, entry, 1 + entry.regrets.size()), entry);
    }
}
