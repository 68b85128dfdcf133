package dev.mcts.core.internal.part;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;

/**
 * Spreads out descents that are in flight together: until it is backed up, each counts as a visit with the worst result
 * for whoever chose the edge. Sums are never touched, so nothing has to be subtracted back.
 *
 * <p>With hundreds in flight, so many losses drive the search off its best lines. In the <em>mild</em> form, for a rule
 * that visits alone will spread, all count as visits and only the square root of their number as losses.
 */
public final class VirtualLoss<S, A> implements Part.Adjusting<S, A>, Part.Entering<S, A> {
    private final RootedTree<S, A> rooted;
    private final Column<int[]> inFlight;
    private final int firstDepth;
    private final int settledVisits;
    private final boolean isMild;

    /**
     * Marks edges from {@code firstDepth} down, starting with the first that has fewer than {@code settledVisits}. Above
     * it a mark would change little, and threads would fight over its cache line.
     */
    public VirtualLoss(
            RootedTree<S, A> rooted, Column<int[]> inFlight, int firstDepth, int settledVisits, boolean isMild) {
        this.rooted = rooted;
        this.inFlight = inFlight;
        this.firstDepth = firstDepth;
        this.settledVisits = settledVisits;
        this.isMild = isMild;
    }

    public static Column<int[]> column(Layout layout) {
        return layout.add(int[]::new, 4);
    }

    /** The epochs of all threads together then add at most a sixteenth to the visits of an edge. */
    @Override
    public int visitsPerRepeat() {
        return settledVisits / 4;
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        int[] page = rooted.tree().page(inFlight, scores.slot(from));
        int shift = Tree.offset(scores.slot(from)) - from;
        for (int edge = from; edge < to; edge++) {
            int pending = page[edge + shift];
            if (pending > 0) {
                // Another thread may have added to the sum and not yet to the visits.
                if (scores.value(edge) > 1) {
                    scores.setValue(edge, 1);
                }
                double losses = isMild ? Math.sqrt(pending) : pending;
                scores.addVisits(edge, losses, 0);
                if (isMild) {
                    scores.addVisits(edge, pending - losses, scores.value(edge));
                }
            }
        }
    }

    @Override
    public void enter(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        int edge = path.edge(path.length() - 1);
        if (path.marks() > 0 || (path.length() > firstDepth && tree.visits(edge) < settledVisits)) {
            tree.add(inFlight, edge, 1);
            path.countMark();
        }
    }

    @Override
    public void leave(Path<S> path) {
        for (int depth = path.length() - path.marks(); depth < path.length(); depth++) {
            rooted.tree().add(inFlight, path.edge(depth), -1);
        }
    }
}
