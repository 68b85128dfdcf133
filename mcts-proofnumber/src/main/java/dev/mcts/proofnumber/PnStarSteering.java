package dev.mcts.proofnumber;

/** PN*: only the proof number has a limit, raised by one at the root and below every AND node. */
final class PnStarSteering implements Steering {
    @Override
    public boolean isExhausted(Frame<?> frame) {
        return frame.proverMoves ? frame.win >= frame.winLimit : frame.loss >= frame.lossLimit;
    }

    @Override
    public void widen(Frame<?> root) {
        root.winLimit = root.win + 1;
        root.lossLimit = root.loss + 1;
    }

    @Override
    public void pick(Frame<?> frame) {
        if (frame.proverMoves) {
            frame.choose(frame.best, frame.winLimit, Entry.INFINITY);
            return;
        }
        int easiest = 0;
        int least = Entry.INFINITY;
        for (int child = 0; child < frame.children.size(); child++) {
            if (frame.losses[child] != 0 && frame.losses[child] < least) {
                easiest = child;
                least = frame.losses[child];
            }
        }
        frame.choose(easiest, Entry.INFINITY, least + 1);
    }
}
