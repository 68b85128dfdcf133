package dev.mcts.core.spi;

import dev.mcts.api.ModelException;
import dev.mcts.api.internal.ObjectGraph;
import dev.mcts.core.internal.problem.HiddenContents;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Catches the two faults that otherwise give a flat tree or illegal moves in silence. */
final class StateProbe {
    private static final int MOST_TRIES = 8;

    /** What can be seen of a state without trusting its {@code equals}. */
    private record Looks(int hash, String text, int player, int actions) {}

    private StateProbe() {}

    /** Returns the bytes of a successor, beyond what it shares with the root. */
    static <S, A> int check(Simulator<S, A> simulator, S root, boolean willMatchStates) {
        int tries = HiddenContents.of(root).isEmpty() ? 1 : MOST_TRIES;
        List<S> successors = new ArrayList<>();
        for (int seed = 1; seed <= tries; seed++) {
            if (probe(simulator, root, willMatchStates, seed, successors)) {
                break;
            }
        }
        return bytesBeyond(root, successors.get(successors.size() - 1));
    }

    /** Does the same for a problem with chance whose states change in place. */
    static <S, A> int checkMutable(Simulator<S, A> simulator, S root, boolean willMatchStates) {
        A action = simulator.randomAction(root, RandomSource.SPLIT_MIX_64.create(1L));
        int hash = simulator.key(root).hashCode();
        S first = simulator.step(root, action, RandomSource.SPLIT_MIX_64.create(1L));
        if (simulator.key(root).hashCode() != hash) {
            throw ModelException.of(
                    "copy",
                    "shares something with its original, whose key changed when the copy was played on.\n"
                            + "Copy every array, list and object that play changes, and let key return a value.",
                    root);
        }
        S second = simulator.step(root, action, RandomSource.SPLIT_MIX_64.create(1L));
        if (willMatchStates
                && (!simulator.areSame(first, second)
                        || simulator.key(first).hashCode()
                                != simulator.key(second).hashCode())) {
            throw ModelException.of(
                    "play",
                    "gave states with different keys when called twice with one seed.\n"
                            + "Maybe chance comes from somewhere other than the rng argument. If the state has a field "
                            + "that differs between copies, or that reflection cannot read, override key.",
                    root,
                    action);
        }
        return bytesBeyond(root, first);
    }

    /** Only measures, for a game whose boards need not have keys. */
    static <S, A> int measure(Simulator<S, A> game, S root) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        return bytesBeyond(root, game.step(root, game.randomAction(root, rng), rng));
    }

    private static int bytesBeyond(Object root, Object successor) {
        return (int) Math.min(ObjectGraph.bytesBeyond(root, successor), Integer.MAX_VALUE / 2);
    }

    /** Returns whether the step made a new state. One that stays put or gives a constant says little of the others. */
    @SuppressWarnings("ReferenceEquality") // A constant is one object.
    private static <S, A> boolean probe(
            Simulator<S, A> simulator, S root, boolean willMatchStates, long seed, List<S> successors) {
        String method = simulator.isMdp() ? "step" : "next";
        // Asked first, so that a state that caches its actions is not taken for one that changed.
        A action = simulator.randomAction(root, RandomSource.SPLIT_MIX_64.create(seed));
        Looks before = looks(simulator, root);
        S first = simulator.step(root, action, RandomSource.SPLIT_MIX_64.create(seed));
        successors.add(first);
        if (simulator.isTerminal(root) || !looks(simulator, root).equals(before)) {
            throw changedState(method, before, action);
        }
        // A change that equals cannot see looks like staying put. The first step has filled any caches by now.
        boolean staysPut = first.equals(root);
        List<Integer> contents = HiddenContents.of(root);
        if (!willMatchStates && (!staysPut || contents.isEmpty())) {
            return true;
        }
        S second = simulator.step(root, action, RandomSource.SPLIT_MIX_64.create(seed));
        if (staysPut && !HiddenContents.of(root).equals(contents)) {
            throw changedState(method, before, action);
        }
        if (willMatchStates) {
            checkEqual(method, root, action, first, second);
        }
        return !staysPut && first != second;
    }

    private static void checkEqual(String method, Object root, Object action, Object first, Object second) {
        if (!first.equals(second)) {
            throw ModelException.of(
                    method,
                    "gave unequal states when called twice with one seed: " + first + " and " + second + ".\n"
                            + "Maybe the state has no equals, or is a record that holds an array, "
                            + "or chance comes from somewhere other than the rng argument.",
                    root,
                    action);
        }
        if (first.hashCode() != second.hashCode()) {
            throw ModelException.of(
                    method,
                    "gave equal states with different hash codes: " + first + ".\nOverride hashCode to match equals.",
                    root,
                    action);
        }
    }

    private static ModelException changedState(String method, Looks before, Object action) {
        return ModelException.of(
                method,
                "changed the state it was given.\nCopy the state, and any array or list in it, and change the copy.",
                before.text,
                action);
    }

    private static <S, A> Looks looks(Simulator<S, A> simulator, S state) {
        int actions = simulator.actions(state).listed().size();
        return new Looks(state.hashCode(), String.valueOf(state), simulator.player(state), actions);
    }
}
