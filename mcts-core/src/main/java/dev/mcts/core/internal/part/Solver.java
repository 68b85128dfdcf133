package dev.mcts.core.internal.part;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.StopReason;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Simulator;
import java.util.function.IntPredicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Proves values in a game without chance. An edge into a terminal state is proven; so is one into a state whose edges
 * all are, or where one reaches the highest payoff that the game declares. A descent stops at a proven edge, and the
 * search at a proven root.
 *
 * <p>Beside a proven draw, a selection rule gives a worse edge only about {@code ln N} visits, too few ever to prove it.
 * So once a node's proven edges have had their fill, every other descent is <em>diverted</em>: from there down it takes
 * only open edges. No mover would play that line, so the edges above are credited with the proof that was passed over.
 *
 * <p>A node with a proven edge is flagged, so that all others cost nothing. Proofs are immutable, so threads share them
 * without a lock; if two each miss the other's last proof, the next descent through that node finishes the job.
 */
public final class Solver<S, A> implements Part.Steering<S, A>, Part.Entering<S, A> {
    private static final int RECENT_ENDINGS = 4;

    /** Proven edges take this many visits before any is diverted, so that short searches lose none to proving. */
    private static final int FILL = 1_000;

    private final RootedTree<S, A> rooted;
    private final Column<@Nullable Proof[]> proofs;
    private final Simulator<S, A> game;
    private final UniformRandomProvider rng;

    /** Most games end in only a few ways, so most proofs need not be allocated. */
    private final @Nullable Proof[] endings = new Proof[RECENT_ENDINGS];

    /** A node's proofs are read once for a choice: another thread could refute its last open edge, leaving none. */
    private @Nullable Proof[] seen = {};

    private int nextEnding;
    private @Nullable Allowance allowance;

    public Solver(
            RootedTree<S, A> rooted,
            Column<@Nullable Proof[]> proofs,
            Simulator<S, A> game,
            UniformRandomProvider rng) {
        this.rooted = rooted;
        this.proofs = proofs;
        this.game = game;
        this.rng = rng;
    }

    public static Column<@Nullable Proof[]> column(Layout layout, int players) {
        // The more players, the less often two ends of a game can share a proof.
        return layout.add(Proof[]::new, Math.max(16, 8 * players));
    }

    @Override
    public void begin(Allowance allowance) {
        this.allowance = allowance;
        if (bestIfProven(rooted.tree().root()) != null) {
            allowance.stop(StopReason.SOLVED);
        }
    }

    @Override
    public boolean needsOnlyFlaggedNodes() {
        return true;
    }

    @Override
    public void steer(Scores scores, Path<S> path) {
        if (!rooted.tree().isFlagged(scores.node())) {
            return;
        }
        int player = rooted.tree().player(scores.node());
        Range range = scores.range();
        double best = Double.NEGATIVE_INFINITY;
        boolean hasOpenEdge = false;
        if (seen.length < scores.size()) {
            seen = new Proof[2 * scores.size()];
        }
        for (int edge = 0; edge < scores.size(); edge++) {
            Proof proof = proofOf(scores.slot(edge));
            seen[edge] = proof;
            if (proof == null) {
                hasOpenEdge = true;
            } else {
                best = Math.max(best, proof.payoff(player));
                scores.setValue(edge, range.scaled(range.stored(proof.payoff(player))));
            }
        }
        boolean keepsOpen = best < game.maxPayoff();
        double least = hasOpenEdge && keepsOpen ? Math.max(best, Math.nextUp(game.minPayoff())) : best;
        boolean diverts = hasOpenEdge && keepsOpen && (path.isDiverted() || isSated(scores));
        if (diverts) {
            path.markDiverted();
        }
        scores.retain(edge -> {
            Proof proof = seen[edge];
            return proof == null ? keepsOpen : !diverts && proof.payoff(player) >= least;
        });
    }

    /** A shortlist of proven edges would keep the open ones from ever being proven. */
    @Override
    public void hideUseless(Scores scores) {
        Tree<S, A> tree = rooted.tree();
        int open = tree.findEdge(scores.node(), edge -> proofOf(edge) == null);
        Proof best = bestProof(scores.node());
        int kept = tree.findEdge(scores.node(), edge -> best != null && best.equals(proofOf(edge)));
        scores.retain(
                edge -> scores.slot(edge) == open || scores.slot(edge) == kept || proofOf(scores.slot(edge)) == null);
    }

    @Override
    public void enter(Path<S> path) {
        int last = path.length() - 1;
        Proof proof = rooted.tree().isFlagged(path.node(last)) ? proofOf(path.edge(last)) : null;
        if (proof != null) {
            path.endKnown();
            proof.copyTo(path.returns());
        }
    }

    @Override
    public void backUp(Path<S> path) {
        if (path.isDiverted()) {
            creditProofs(path);
        }
        if (path.end() == Path.End.LIVE) {
            return;
        }
        int depth = path.length() - 1;
        if (path.end() == Path.End.TERMINAL) {
            prove(path, depth, ending(path));
        }
        for (Proof best = bestIfProven(path, depth); best != null; best = bestIfProven(path, depth)) {
            if (depth == 0) {
                requireNonNull(allowance).stop(StopReason.SOLVED);
                return;
            }
            prove(path, depth - 1, settleTies(path, depth, best).longer());
            depth--;
        }
    }

    @Override
    public EdgeReport<A> report(int node, EdgeReport<A> edge) {
        Proof proof = proofOf(edge.slot());
        if (proof == null) {
            return edge;
        }
        int player = rooted.tree().player(node);
        double payoff = proof.payoff(player);
        return edge.proven(
                payoff,
                new EdgeReport.Verdict(appeal(proof, player), payoff >= game.maxPayoff(), isDefeat(proof, player)));
    }

    private @Nullable Proof proofOf(int edge) {
        return rooted.tree().page(proofs, edge)[Tree.offset(edge)];
    }

    /** Returns whether a node's proven edges have had their fill, and more than half of its visits. */
    private boolean isSated(Scores scores) {
        Tree<S, A> tree = rooted.tree();
        int visits = tree.visits(scores.node());
        long proven = 0;
        for (int edge = 0; edge < scores.size() && visits >= FILL; edge++) {
            proven += seen[edge] == null ? 0 : tree.visits(scores.slot(edge));
        }
        return proven >= FILL && 2 * proven > visits;
    }

    /** Corrects the sums above each node where the path took an edge that looks worse than a proven sibling. */
    private void creditProofs(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        Proof passedOver = null;
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            int node = path.node(depth);
            int edge = path.edge(depth);
            int player = path.player(depth);
            Range range = rooted.ranges().at(depth, player);
            if (passedOver != null) {
                tree.record(node, edge, 0, range.stored(passedOver.payoff(player)) - path.value(depth));
            }
            Proof best = tree.isFlagged(node) ? bestProof(node) : null;
            if (best != null && range.stored(best.payoff(player)) > tree.sum(edge) / tree.visits(edge)) {
                passedOver = best;
            }
        }
    }

    private void prove(Path<S> path, int depth, Proof proof) {
        int edge = path.edge(depth);
        path.endEpochs(depth);
        if (proofOf(edge) == null) {
            rooted.tree().page(proofs, edge)[Tree.offset(edge)] = proof;
            rooted.tree().flag(path.node(depth));
        }
    }

    private Proof ending(Path<S> path) {
        for (Proof ending : endings) {
            if (ending != null && ending.paysAs(path.returns())) {
                return ending;
            }
        }
        Proof ending = Proof.ofTerminal(path.returns(), game.players());
        endings[nextEnding] = ending;
        nextEnding = (nextEnding + 1) % RECENT_ENDINGS;
        return ending;
    }

    /** Spares a wide node the reading of all its edges where the one just taken cannot have settled it. */
    private @Nullable Proof bestIfProven(Path<S> path, int depth) {
        Proof taken = proofOf(path.edge(depth));
        boolean isHighest = taken != null && taken.payoff(path.player(depth)) >= game.maxPayoff();
        int node = path.node(depth);
        return isHighest || rooted.tree().findEdge(node, edge -> proofOf(edge) == null) == NONE
                ? bestIfProven(node)
                : null;
    }

    /** Returns the proof of a node's best edge, if no other edge can turn out better. */
    private @Nullable Proof bestIfProven(int node) {
        Tree<S, A> tree = rooted.tree();
        // Asked first: a proof that another thread adds meanwhile must not close the node and yet be missed.
        boolean hasOpenEdge = tree.findEdge(node, edge -> proofOf(edge) == null) != NONE;
        Proof best = bestProof(node);
        return best != null && (!hasOpenEdge || best.payoff(tree.player(node)) >= game.maxPayoff()) ? best : null;
    }

    private @Nullable Proof bestProof(int node) {
        Tree<S, A> tree = rooted.tree();
        int player = tree.player(node);
        Proof best = null;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                Proof proof = proofOf(edge);
                if (proof != null && (best == null || isBetter(proof, best, player))) {
                    best = proof;
                }
            }
        }
        return best;
    }

    /** Where a mover's best edges pay the others differently, the first in the game's order stands, not a random one. */
    private Proof settleTies(Path<S> path, int depth, Proof best) {
        Tree<S, A> tree = rooted.tree();
        int player = path.player(depth);
        IntPredicate isTied = edge -> {
            Proof proof = proofOf(edge);
            return proof != null && proof.payoff(player) == best.payoff(player);
        };
        int node = path.node(depth);
        if (tree.findEdge(node, edge -> isTied.test(edge) && !best.paysAs(requireNonNull(proofOf(edge)))) == NONE) {
            return best;
        }
        S state = rooted.root();
        for (int step = 0; step < depth; step++) {
            state = game.step(state, tree.action(path.edge(step)), rng);
        }
        for (A action : game.actions(state).listed()) {
            int first = tree.findEdge(
                    node, edge -> isTied.test(edge) && tree.action(edge).equals(action));
            if (first != NONE) {
                return requireNonNull(proofOf(first));
            }
        }
        return best;
    }

    private boolean isBetter(Proof proof, Proof other, int player) {
        double payoff = proof.payoff(player);
        return payoff > other.payoff(player)
                || (payoff == other.payoff(player) && appeal(proof, player) > appeal(other, player));
    }

    /** A won game should make progress, and a lost one give the opponent time to err. */
    private int appeal(Proof proof, int player) {
        return isDefeat(proof, player) ? proof.distance() : -proof.distance();
    }

    private boolean isDefeat(Proof proof, int player) {
        double payoff = proof.payoff(player);
        return payoff < game.maxPayoff() && (payoff <= game.minPayoff() || proof.isBehind(player));
    }
}
