package dev.mcts.core.internal.walk;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.PortableMath;

/**
 * Plain UCB1, scored straight from one block that only this thread writes to. It is the default search's inner
 * loop and the only twin in the engine: a test holds it equal to the general route through {@link Scores}.
 */
final class DirectUcb1 {
    private static final int TABULATED = 4096;
    private static final double[] INVERSE_ROOTS = new double[TABULATED];
    private static final double[] ROOTS_OF_LOGS = new double[TABULATED];

    /** Covers the index of any word in a page. */
    private static final long INDEX_MASK = 0x3fff;

    static {
        for (int visits = 1; visits < TABULATED; visits++) {
            INVERSE_ROOTS[visits] = 1 / Math.sqrt(visits);
            ROOTS_OF_LOGS[visits] = Math.sqrt(PortableMath.log(visits));
        }
    }

    private DirectUcb1() {}

    static int select(Tree<?, ?> tree, int node, Range range, double exploration) {
        long[] words = tree.words(node);
        int header = 2 * Tree.offset(node);
        int count = Tree.countIn(words[header + 1]);
        int total = (int) words[header + 1];
        if (total < count && (int) words[header + 2 * total + 3] == 0) {
            return node + 1 + total;
        }
        double spread = exploration * (total < TABULATED ? ROOTS_OF_LOGS[total] : Math.sqrt(PortableMath.log(total)));
        double scale = range.scale();
        double shift = range.shift() + 1;
        // Which edge leads is unpredictable, so the maximum is taken without a branch: a positive double orders like
        // its bits, and the lowest of those carry the index. The loop's form keeps the compiler from unrolling it,
        // which costs more than it saves on a handful of edges.
        long best = 0;
        int at = header;
        int last = header + 2 * count;
        do {
            at += 2;
            int visits = (int) words[at + 1];
            double inverseRoot;
            if (visits > 0 && visits < TABULATED) {
                inverseRoot = INVERSE_ROOTS[visits];
            } else if (visits == 0) {
                return node + ((at - header) >> 1);
            } else {
                inverseRoot = 1 / Math.sqrt(visits);
            }
            double score = (Double.longBitsToDouble(words[at]) * scale * inverseRoot + spread) * inverseRoot + shift;
            best = Math.max(best, (Double.doubleToRawLongBits(score) | INDEX_MASK) - at);
        } while (at != last);
        return node + (((int) (~best & INDEX_MASK) - header) >> 1);
    }
}
