package dev.mcts.cluster.internal.wire;

import dev.mcts.core.internal.remote.LeafTree;
import dev.mcts.core.internal.remote.PriorTable;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Leaves on their way out, and their returns on the way back. Where there is no chance, a leaf travels as the actions
 * that lead to it from the root: they are far smaller than most states, and spare the one thread that descends.
 */
public final class LeafFormat<S, A> {
    private final Codecs<S, A> codecs;
    private final Simulator<S, A> simulator;
    private final int players;

    public LeafFormat(Codecs<S, A> codecs, Simulator<S, A> simulator) {
        this.codecs = codecs;
        this.simulator = simulator;
        players = simulator.players();
    }

    public void writeLeaf(MessageWriter out, LeafTree<S, A>.Leaf leaf) {
        if (simulator.hasChance()) {
            out.value(codecs.states(), leaf.state());
            return;
        }
        out.count(leaf.depth());
        for (int depth = 0; depth < leaf.depth(); depth++) {
            out.value(codecs.actions(), leaf.action(depth));
        }
    }

    public S readLeaf(MessageReader in, S root, UniformRandomProvider rng) {
        if (simulator.hasChance()) {
            return in.value(codecs.states());
        }
        S state = root;
        for (int steps = in.count(Integer.MAX_VALUE); steps > 0; steps--) {
            state = simulator.step(state, in.value(codecs.actions()), rng);
        }
        return state;
    }

    public void writeReturns(MessageWriter out, Returns returns) {
        out.flag(returns.isBlind()).flag(returns.isCutOff());
        for (int player = 0; player < players && !returns.isBlind(); player++) {
            out.number(returns.get(player));
        }
        out.count(returns.traceLength());
        for (int index = 0; index < returns.traceLength(); index++) {
            out.count((long) returns.tracedKey(index) * players + returns.tracedPlayer(index));
        }
    }

    public void writePriors(MessageWriter out, PriorTable table) {
        out.floats(table.numbers());
    }

    /** The tree checks the numbers, as it does those of its own priors. */
    public PriorTable readPriors(MessageReader in) {
        float[] numbers = in.floats();
        return numbers.length == 0 ? PriorTable.NONE : new PriorTable(numbers);
    }

    /** Fills in a leaf's returns. If the worker had no payoff to go by, the leaf is evaluated here. */
    public void readReturns(MessageReader in, LeafTree<S, A>.Leaf leaf) {
        Returns returns = leaf.returns();
        returns.clear();
        boolean isBlind = in.flag();
        if (in.flag()) {
            returns.cutOff();
        }
        if (isBlind) {
            leaf.evaluate();
        }
        for (int player = 0; player < players && !isBlind; player++) {
            returns.set(player, in.number());
        }
        for (int left = in.length(); left > 0; left--) {
            int play = in.count(Integer.MAX_VALUE);
            returns.trace(play % players, play / players);
        }
    }
}
