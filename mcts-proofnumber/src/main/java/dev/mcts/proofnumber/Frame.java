package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One state on the path of a depth-first search, with the numbers of its children. They live here as well as in the
 * table, so an eviction cannot take away what a child has just returned.
 *
 * <p>Numbers are seen from the side to move: <em>win</em> is the proof number at an OR node and the disproof number at
 * an AND node, and <em>loss</em> is the other. A state's win number is the least of its children's, and its loss
 * number their sum. Frames are reused, and their fields are the working memory of {@link DepthFirstSearch} and {@link
 * Steering}.
 */
final class Frame<S> {
    private static final int UNNUMBERED = -1;

    S state;
    long key;
    boolean proverMoves;
    /** The table's entry, or the estimate, when the call began. */
    long entryAtStart;

    long callsAtStart;
    long progressAtDescent;
    boolean forced;

    final List<S> children = new ArrayList<>();
    long[] keys = new long[8];
    int[] wins = new int[8];
    int[] losses = new int[8];
    /** The depths of the ancestors whose repetition the children lost so far rely on. */
    private Depths lossesAssume = Depths.NONE;
    /** The same for the winning child. */
    private Depths winAssumes = Depths.NONE;

    int win;
    int loss;
    int winLimit;
    int lossLimit;
    /** The first child with the least win number. */
    int best;

    int secondWin;
    int largestLoss;
    int openChildren;
    /** The largest win number of this call. */
    int highestWin;

    int chosen;
    int childWinLimit;
    int childLossLimit;

    /** The index among the state's actions of the first child's. It is 0 unless a {@link Replay} tries just one. */
    int firstAction;
    /** The lost child that took the least work, among those that an action refutes. */
    int easiestRefuted;

    int easiestEffort;
    private int winningChild;

    Frame(S state) {
        this.state = state;
    }

    void reset(S state, long key, boolean proverMoves, int actionCount) {
        this.state = state;
        this.key = key;
        this.proverMoves = proverMoves;
        children.clear();
        if (keys.length < actionCount) {
            keys = Arrays.copyOf(keys, 2 * actionCount);
            wins = Arrays.copyOf(wins, 2 * actionCount);
            losses = Arrays.copyOf(losses, 2 * actionCount);
        }
        lossesAssume = Depths.NONE;
        winAssumes = Depths.NONE;
        winningChild = Entry.NO_ACTION;
        highestWin = 0;
        firstAction = 0;
        easiestRefuted = Entry.NO_ACTION;
    }

    /** Notes a child's entry, and the depths of the ancestors that its result assumes. */
    void set(int child, long entry, Depths assumes) {
        wins[child] = proverMoves ? Entry.proof(entry) : Entry.disproof(entry);
        losses[child] = proverMoves ? Entry.disproof(entry) : Entry.proof(entry);
        if (isLost(child)
                && Entry.action(entry) != Entry.NO_ACTION
                && (easiestRefuted == Entry.NO_ACTION || Entry.effort(entry) <= easiestEffort)) {
            easiestRefuted = child;
            easiestEffort = Entry.effort(entry);
        }
        if (wins[child] == 0) {
            if (!isWon() || assumes.isEmpty()) {
                winningChild = child;
                winAssumes = assumes;
            }
        } else {
            lossesAssume = lossesAssume.union(assumes);
        }
    }

    void leaveUnnumbered(int child) {
        wins[child] = UNNUMBERED;
    }

    boolean isUnnumbered(int child) {
        return wins[child] == UNNUMBERED;
    }

    boolean isLost(int child) {
        return wins[child] == Entry.INFINITY;
    }

    boolean isWon() {
        return winningChild != Entry.NO_ACTION;
    }

    /** Returns whether the side to move wins however the state was reached, so that no other child matters. */
    boolean isWonOutright() {
        return isWon() && winAssumes.isEmpty();
    }

    /** Derives the state's numbers from its children's, and returns whether it is still open. */
    boolean combine() {
        if (isWon()) {
            return false;
        }
        int least = Entry.INFINITY;
        int second = Entry.INFINITY;
        int largest = 0;
        int open = 0;
        long sum = 0;
        for (int child = 0; child < children.size(); child++) {
            if (wins[child] < least) {
                best = child;
            }
            second = Math.min(second, Math.max(least, wins[child]));
            least = Math.min(least, wins[child]);
            sum += losses[child];
            largest = Math.max(largest, losses[child]);
            open += Integer.signum(losses[child]);
        }
        win = least;
        loss = Entry.finite(sum);
        secondWin = second;
        largestLoss = largest;
        openChildren = open;
        return open > 0;
    }

    void choose(int child, int winLimit, int lossLimit) {
        chosen = child;
        childWinLimit = winLimit;
        childLossLimit = lossLimit;
    }

    long entry() {
        if (isWon() || openChildren == 0) {
            return Entry.solved(isWon() == proverMoves, firstAction + winningChild);
        }
        return proverMoves ? Entry.open(win, loss) : Entry.open(loss, win);
    }

    /** Returns the depths above {@code depth}, the frame's own, that its result assumes. */
    Depths assumptions(int depth) {
        return (isWon() ? winAssumes : openChildren == 0 ? lossesAssume : Depths.NONE).above(depth);
    }
}
