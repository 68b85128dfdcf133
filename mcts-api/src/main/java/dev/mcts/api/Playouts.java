package dev.mcts.api;

/** The limit and the errors of {@link Game}'s default methods, kept apart so that those stay small enough to inline. */
final class Playouts {
    static final int LIMIT = 10_000;

    private Playouts() {}

    static ModelException noActions(Object state, boolean isNull) {
        return isNull
                ? ModelException.of("actions", "returned null.", state)
                : ModelException.of(
                        "actions",
                        "is empty, but isTerminal says the state is live.\n"
                                + "If a player can be stuck, offer a pass or end the game there.",
                        state);
    }

    static ModelException nullAction(Object state) {
        return ModelException.of("actions", "holds a null action.", state);
    }

    static ModelException nullRandomAction(Object state) {
        return ModelException.of("randomAction", "returned null.", state);
    }

    static ModelException nullState(Object state, Object action) {
        return ModelException.of("next", "returned null.", state, action);
    }
}
