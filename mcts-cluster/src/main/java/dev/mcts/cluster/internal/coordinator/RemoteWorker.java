package dev.mcts.cluster.internal.coordinator;

/** One worker in one search. A scheme extends it with what it has given that worker. */
class RemoteWorker {
    enum State {
        OPENING,
        READY,

        /** For good, as far as this search goes. */
        LOST
    }

    final String name;
    State state = State.OPENING;
    int threads;

    /** Those that the search has counted. */
    long simulations;

    RemoteWorker(String name) {
        this.name = name;
    }

    final boolean isReady() {
        return state == State.READY;
    }
}
