package dev.mcts.core.internal.walk;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.PortableMath;

/**
 * Plain UCB1, scored straight from one block of a tree that only this thread uses. It is the default search's inner
 * loop and the only twin in the engine: a test holds it equal to the general route through {@link Scores}.
 */
final class DirectUcb1 {
    private static final int TABULATED = 4096;
    private static final double[] INVERSE_ROOTS = new double[TABULATED];
    private static final double[] ROOTS_OF_LOGS = new double[TABULATED];
    private static final long INDEX_MASK = 0x3ff;

    static {
        for (int visits = 1; visits < TABULATED; visits++) {
            INVERSE_ROOTS[visits] = 1 / Math.sqrt(visits);
            ROOTS_OF_LOGS[visits] = Math.sqrt(PortableMath.log(visits));
        }
    }

    private DirectUcb1() {}

    static int select(Tree<?, ?> tree, int node, Range range, double exploration) {
        long[] words = tree.words(node);
        int firstWord = 2 * Tree.offset(node + 1);
        int count = tree.count(node);
        int total = tree.visits(node);
        if (total < count && (int) words[firstWord + 2 * total + 1] == 0) {
            return node + 1 + total;
        }
        double spread = exploration * (total < TABULATED ? ROOTS_OF_LOGS[total] : Math.sqrt(PortableMath.log(total)));
        double scale = range.scale();
        double shift = range.shift() + 1;
        // Which edge leads is unpredictable, so the maximum is taken without a branch: a positive double orders like
        // its bits, and the lowest of those carry the index.
        long best = 0;
        for (int index = 0; index < count; index++) {
            int visits = (int) words[firstWord + 2 * index + 1];
            if (visits == 0) {
                return node + 1 + index;
            }
            double inverseRoot = visits < TABULATED ? INVERSE_ROOTS[visits] : 1 / Math.sqrt(visits);
            double sum = Double.longBitsToDouble(words[firstWord + 2 * index]);
            double score = (sum * scale * inverseRoot + spread) * inverseRoot + shift;
            long lead = ((Double.doubleToRawLongBits(score) | INDEX_MASK) - index) - best;
            best += lead & ~(lead >> 63);
        }
        return node + 1 + (int) (~best & INDEX_MASK);
    }
}
