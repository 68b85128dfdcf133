package dev.mcts.proofnumber;

/**
 * Iterative deepening by depth. Both numbers of an open state hold how deep it has been searched: 1 for a new state,
 * and otherwise one more than its shallowest open child. So the horizon means "open", never "disproven".
 */
final class DeepeningSteering implements Steering {
    @Override
    public boolean usesEstimates() {
        return false;
    }

    @Override
    public void renumber(Frame<?> frame) {
        frame.win = Entry.finite(frame.win + 1L);
        frame.loss = frame.win;
    }

    @Override
    public boolean isExhausted(Frame<?> frame) {
        return frame.win >= frame.winLimit;
    }

    @Override
    public void widen(Frame<?> root) {
        root.winLimit = root.win + 1;
    }

    @Override
    public void pick(Frame<?> frame) {
        frame.choose(frame.best, frame.winLimit - 1, frame.winLimit - 1);
    }
}
