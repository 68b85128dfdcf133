package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.internal.Contents;
import dev.mcts.api.internal.ObjectGraph;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;

/** Looks for a state near the top of a tree: nearest first, and at each depth the most visited first. */
final class RootFinder {
    private static final int MOST_STEPS = 8;
    private static final int MOST_STATES = 10_000;
    private static final int MOST_CANDIDATES = 2 * MOST_STATES;
    /** So many are looked at whatever the hurry. */
    private static final int LEAST_STATES = 64;

    private static final int TRIAL_MOVES = 200;

    record Found<S>(S state, int node, int depth) {}

    /** A node whose state is worked out only if its turn comes. */
    private record Candidate<S>(S parent, int holder, int node, int visits) implements Comparable<Candidate<S>> {
        @Override
        public int compareTo(Candidate<S> other) {
            return Integer.compare(other.visits, visits);
        }
    }

    private RootFinder() {}

    static <S, A> Optional<Found<S>> find(
            Tree<S, A> tree,
            S root,
            S wanted,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            BooleanSupplier mustGiveUp) {
        if (simulator.areSame(wanted, root)) {
            return Optional.of(new Found<>(root, tree.root(), 0));
        }
        List<Candidate<S>> level = new ArrayList<>();
        addChildren(tree, root, tree.root(), wanted, level);
        int looked = 0;
        int statesLeft = MOST_STATES;
        for (int depth = 1; depth <= MOST_STEPS && statesLeft > 0; depth++) {
            Collections.sort(level);
            List<Candidate<S>> next = new ArrayList<>();
            for (Candidate<S> candidate : level.subList(0, Math.min(statesLeft, level.size()))) {
                S state = tree.hasOutcomes()
                        ? tree.state(candidate.holder)
                        : tree.keepsStates()
                                ? tree.state(candidate.node)
                                : simulator.step(candidate.parent, tree.action(candidate.holder), rng);
                if (simulator.areSame(wanted, state)) {
                    return Optional.of(new Found<>(state, candidate.node, depth));
                }
                if (++looked >= LEAST_STATES && mustGiveUp.getAsBoolean()) {
                    return Optional.empty();
                }
                if (level.size() < statesLeft && next.size() < MOST_CANDIDATES) {
                    addChildren(tree, state, candidate.node, wanted, next);
                }
            }
            statesLeft -= level.size();
            level = next;
        }
        return Optional.empty();
    }

    /**
     * Follows actions from the root. Returns null if there are none, or they lead to no node that is the state's, as after a
     * move that was taken back.
     */
    static <S, A> @Nullable Found<S> follow(
            Tree<S, A> tree, S root, List<A> played, S wanted, Simulator<S, A> simulator) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        S state = root;
        int node = played.isEmpty() ? NONE : tree.root();
        for (int index = 0; index < played.size() && node != NONE; index++) {
            int edge = edgeOf(tree, node, played.get(index));
            node = edge == NONE ? NONE : tree.child(edge);
            // A root that could not be copied may have been changed since.
            if (node != NONE && simulator.canKeepStates()) {
                state = simulator.step(state, tree.action(edge), rng);
            }
        }
        return node != NONE
                        && tree.player(node) == simulator.player(wanted)
                        && offersSame(tree, node, simulator.actions(wanted).listed())
                        && (!simulator.canKeepStates()
                                || simulator.areSame(state, wanted)
                                || (!simulator.hasValueStates() && playAlike(state, wanted, simulator, rng)))
                ? new Found<>(wanted, node, played.size())
                : null;
    }

    /** Tells positions that differ from boards that differ only in a cache or a history, by making the same random moves. */
    private static <S, A> boolean playAlike(S first, S second, Simulator<S, A> game, UniformRandomProvider rng) {
        S one = first;
        S other = second;
        for (int move = 0; move < TRIAL_MOVES; move++) {
            if (game.isTerminal(one) || game.isTerminal(other)) {
                if (!endAlike(one, other, game)) {
                    return false;
                }
                one = first;
                other = second;
            }
            List<A> actions = game.actions(one).listed();
            List<A> others = game.actions(other).listed();
            if (actions.size() != others.size() || game.player(one) != game.player(other)) {
                return false;
            }
            int index = rng.nextInt(actions.size());
            one = game.step(one, actions.get(index), rng);
            other = game.step(other, others.get(index), rng);
        }
        return true;
    }

    private static <S> boolean endAlike(S one, S other, Simulator<S, ?> game) {
        return game.isTerminal(one)
                && game.isTerminal(other)
                && IntStream.range(0, game.players())
                        .allMatch(player -> game.payoff(one, player) == game.payoff(other, player));
    }

    /** An action that was not told must never bring back edges that are not legal. */
    private static <A> boolean offersSame(Tree<?, A> tree, int node, List<A> actions) {
        Set<Contents> legal = actions.stream().map(Contents::new).collect(Collectors.toSet());
        Set<A> equal = new HashSet<>(actions);
        return (tree.widens(node) || tree.edges(node) == actions.size())
                && tree.findEdge(
                                node,
                                edge -> !equal.contains(tree.action(edge))
                                        && !legal.contains(new Contents(tree.action(edge))))
                        == NONE;
    }

    /** The moves of a board without {@code equals} often have none either. */
    private static <A> int edgeOf(Tree<?, A> tree, int node, A action) {
        int edge = tree.findEdge(node, slot -> action.equals(tree.action(slot)));
        return edge != NONE
                ? edge
                : tree.findEdge(node, slot -> ObjectGraph.haveSameContents(action, tree.action(slot)));
    }

    private static <S> void addChildren(Tree<S, ?> tree, S state, int node, S wanted, List<Candidate<S>> candidates) {
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                boolean isScattered = tree.isScattered(edge);
                int holder = isScattered ? tree.knownOutcome(edge, wanted) : tree.firstHolder(edge);
                for (; holder != NONE; holder = isScattered ? NONE : tree.nextHolder(holder)) {
                    int child = tree.child(holder);
                    if (child != NONE) {
                        candidates.add(new Candidate<>(state, holder, child, tree.visits(child)));
                    }
                }
            }
        }
    }
}
