package dev.mcts.proofnumber;

/**
 * df-pn: stays in the most promising child until it is worse than the second best by a factor of 1 + epsilon.
 *
 * <p>With weak sums (Ueda, Hashimoto, Hashimoto and Iida) a loss number is the largest child's plus one for each other
 * open child, so a descendant that siblings share is not counted twice.
 */
record DfPnSteering(double epsilon, boolean weakSums) implements Steering {
    @Override
    public void renumber(Frame<?> frame) {
        if (weakSums) {
            frame.loss = Entry.finite(frame.largestLoss + frame.openChildren - 1L);
        }
    }

    @Override
    public boolean isExhausted(Frame<?> frame) {
        return frame.win >= frame.winLimit || frame.loss >= frame.lossLimit;
    }

    @Override
    public void widen(Frame<?> root) {
        root.winLimit = Entry.INFINITY;
        root.lossLimit = Entry.INFINITY;
    }

    @Override
    public void pick(Frame<?> frame) {
        long margin = Math.max(1, (long) Math.ceil(epsilon * frame.secondWin));
        int siblings = weakSums ? frame.openChildren - 1 : frame.loss - frame.losses[frame.best];
        frame.choose(
                frame.best,
                (int) Math.min(frame.winLimit, frame.secondWin + margin),
                frame.lossLimit == Entry.INFINITY ? Entry.INFINITY : frame.lossLimit - siblings);
    }
}
