package dev.mcts.core.spi;

import dev.mcts.api.ModelException;
import org.apache.commons.rng.simple.RandomSource;

/** Catches the two faults that otherwise give a flat tree or illegal moves in silence. */
final class StateProbe {
    private static final long SEED = 1;

    /** What can be seen of a state without trusting its {@code equals}. */
    private record Looks(int hash, String text, int player, int actions) {}

    private StateProbe() {}

    static <S, A> void check(Simulator<S, A> simulator, S root, boolean willMatchStates) {
        String method = simulator.isMdp() ? "step" : "next";
        // Asked first, so that a state that caches its actions is not taken for one that changed.
        A action = simulator.randomAction(root, RandomSource.SPLIT_MIX_64.create(SEED));
        Looks before = looks(simulator, root);
        S first = simulator.step(root, action, RandomSource.SPLIT_MIX_64.create(SEED));
        if (simulator.isTerminal(root) || !looks(simulator, root).equals(before)) {
            throw ModelException.of(
                    method,
                    "changed the state it was given.\nCopy the state, and any array or list in it, and change the copy.",
                    before.text,
                    action);
        }
        if (!willMatchStates) {
            return;
        }
        S second = simulator.step(root, action, RandomSource.SPLIT_MIX_64.create(SEED));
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

    private static <S, A> Looks looks(Simulator<S, A> simulator, S state) {
        int actions = simulator.actions(state).listed().size();
        return new Looks(state.hashCode(), String.valueOf(state), simulator.player(state), actions);
    }
}
