package dev.mcts.proofnumber;

/** PDS: a state is left once both numbers reach their limits, and each descent asks one more of one number. */
final class PdsSteering implements Steering {
    @Override
    public boolean isExhausted(Frame<?> frame) {
        return frame.win >= frame.winLimit && frame.loss >= frame.lossLimit;
    }

    @Override
    public void widen(Frame<?> root) {
        boolean raiseWin = root.proverMoves ? root.win <= root.loss : root.win < root.loss;
        root.winLimit = root.win + (raiseWin ? 1 : 0);
        root.lossLimit = root.loss + (raiseWin ? 0 : 1);
    }

    @Override
    public void pick(Frame<?> frame) {
        frame.highestWin = Math.max(frame.highestWin, frame.win);
        int chosen = frame.best;
        for (int child = 0; child < frame.children.size(); child++) {
            if (frame.wins[child] <= frame.highestWin && frame.losses[child] < frame.losses[chosen]) {
                chosen = child;
            }
        }
        int win = frame.wins[chosen];
        int loss = frame.losses[chosen];
        boolean raiseLoss = frame.lossLimit > frame.loss && (loss <= win || frame.winLimit <= frame.win);
        frame.choose(chosen, win + (raiseLoss ? 0 : 1), loss + (raiseLoss ? 1 : 0));
    }
}
