package dev.mcts.core.internal.uct;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.backup.WriteBuffer;
import dev.mcts.core.internal.part.ActionKeys;
import dev.mcts.core.internal.part.AnswerByMerit;
import dev.mcts.core.internal.part.DeepExploration;
import dev.mcts.core.internal.part.EvenEffort;
import dev.mcts.core.internal.part.Foresight;
import dev.mcts.core.internal.part.GumbelRoot;
import dev.mcts.core.internal.part.Proof;
import dev.mcts.core.internal.part.RandomGuess;
import dev.mcts.core.internal.part.Rave;
import dev.mcts.core.internal.part.Regrouping;
import dev.mcts.core.internal.part.RootNoise;
import dev.mcts.core.internal.part.Solver;
import dev.mcts.core.internal.part.StateValues;
import dev.mcts.core.internal.part.StoredPriors;
import dev.mcts.core.internal.part.Temperature;
import dev.mcts.core.internal.part.Variances;
import dev.mcts.core.internal.part.VirtualLoss;
import dev.mcts.core.internal.schedule.Batch;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.WalkSettings;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Turns settings into parts, and holds the columns that their threads share. A feature that is off gets neither. */
final class UctParts<S, A> {
    private final SearchScheme scheme;
    private final WalkSettings walk;
    private final UctOptions options;
    private final UctHooks<S, A> hooks;
    private final int threads;

    private final StoredPriors.@Nullable Columns priorColumns;
    private final @Nullable Column<double[]> stateValueColumn;
    private final @Nullable Column<double[]> varianceColumn;
    private final Rave.@Nullable Columns raveColumns;
    final @Nullable Column<int[]> inFlightColumn;
    final @Nullable Column<@Nullable Proof[]> proofColumn;
    private final @Nullable Column<double[]> noveltyColumn;

    UctParts(
            Layout layout,
            SearchScheme scheme,
            UctOptions options,
            UctHooks<S, A> hooks,
            Simulator<S, A> problem,
            int threads,
            boolean waitsForLeaves) {
        this.scheme = scheme;
        this.options = options;
        this.hooks = hooks;
        this.threads = threads;
        walk = scheme.walk();
        boolean hasPriors = hooks.priors() != null || (hooks.batchEvaluator() != null && walk.usesPriors());
        priorColumns = hasPriors ? new StoredPriors.Columns(layout) : null;
        stateValueColumn = walk.expandsOnValuing() ? StateValues.column(layout) : null;
        varianceColumn = walk.selection().usesVariance() ? Variances.column(layout) : null;
        raveColumns = options.rave() > 0 ? new Rave.Columns(layout) : null;
        inFlightColumn = threads > 1 || hooks.batchSize() > 1 || waitsForLeaves ? VirtualLoss.column(layout) : null;
        proofColumn = options.solver() && !problem.hasChance() ? Solver.column(layout, problem.players()) : null;
        noveltyColumn = scheme.exploresDeeply() ? DeepExploration.column(layout) : null;
    }

    /** The order is that in which they edit a state's scores. */
    void addScoringParts(
            List<Part<S, A>> parts, RootedTree<S, A> rooted, ActionKeys<A> keys, @Nullable Batch<S, A> batch) {
        if (priorColumns != null) {
            Priors<S, A> priors =
                    hooks.priors() == null ? batch : hooks.priors().get();
            parts.add(new StoredPriors<>(
                    rooted, priorColumns, requireNonNull(priors, "the factory's priors"), walk.usesPriors()));
        }
        if (stateValueColumn != null) {
            parts.add(new StateValues<>(rooted, stateValueColumn));
        }
        if (varianceColumn != null) {
            parts.add(new Variances<>(rooted, varianceColumn));
        }
        if (raveColumns != null) {
            parts.add(new Rave<>(rooted, raveColumns, keys, options.rave(), threads > 1));
        }
        if (inFlightColumn != null) {
            // Gumbel's rounds already spread the root's descents, and marks would distort its values.
            int settledVisits = buffersWrites() ? WriteBuffer.settledVisits(threads) : Integer.MAX_VALUE;
            // On one thread and with no batch, only workers make descents overlap.
            boolean isMild = threads == 1 && batch == null && walk.isPlainUcb1() && raveColumns == null;
            parts.add(
                    new VirtualLoss<>(rooted, inFlightColumn, options.gumbel() == null ? 0 : 1, settledVisits, isMild));
        }
    }

    void addChoosingParts(
            List<Part<S, A>> parts,
            RootedTree<S, A> rooted,
            @Nullable RootNoise<S, A> rootNoise,
            Simulator<S, A> simulator,
            UniformRandomProvider rng) {
        if (noveltyColumn != null) {
            parts.add(new DeepExploration<>(rooted, noveltyColumn));
            parts.add(new EvenEffort<>(rooted));
        }
        if (rootNoise != null) {
            parts.add(rootNoise);
        }
        UctOptions.Gumbel gumbel = options.gumbel();
        if (gumbel != null) {
            parts.add(new GumbelRoot<>(rooted, rng, gumbel.actions(), gumbel.noiseScale(), gumbel.detail()));
        }
        if (proofColumn != null) {
            parts.add(new Solver<>(rooted, proofColumn, simulator, rng));
        }
        if (options.isBellman() && options.transpositions()) {
            parts.add(new RandomGuess<>(rooted));
            parts.add(new Regrouping<>(rooted));
        }
        if (options.skill() < 1) {
            parts.add(new Foresight<>(rooted, options.visitsPerAction()));
        }
        if (options.temperature() > 0) {
            parts.add(new Temperature<>(options.temperature()));
        }
        if (options.finalMerit() != null) {
            parts.add(new AnswerByMerit<>(options.finalMerit()));
        } else if (options.answersByVisits() && options.keepsLeader()) {
            parts.add(new AnswerByMerit<>(EdgeReport::visits));
        }
    }

    boolean buffersWrites() {
        return threads > 1 && hooks.batchEvaluator() == null && !options.isBellman() && !scheme.isMinimax();
    }

    /** Returns what the tree view shows of an edge's prior, on any scale. */
    double priorWeight(Tree<S, A> tree, EdgeReport<A> edge) {
        if (options.usesPriors()) {
            return edge.prior();
        }
        return priorColumns == null ? 0 : tree.page(priorColumns.weights(), edge.slot())[Tree.offset(edge.slot())];
    }
}
