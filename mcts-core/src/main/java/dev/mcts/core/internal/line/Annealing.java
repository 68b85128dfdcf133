package dev.mcts.core.internal.line;

import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One thread's local search around the best line. It moves to a variation that is better, and now and then to one that is a
 * little worse.
 *
 * <p>In a <em>rugged</em> problem an early change spoils the rest of a line, so that it could seldom compete. There the more
 * promising early variations, and the tree's better simulations, are first <em>polished</em>: their own endings are improved.
 */
final class Annealing<S, A> {
    /** As a share of what a worse variation loses on average, so that rewards may have any scale. */
    private static final double TEMPERATURE = 0.04;

    private static final int LOSSES_REMEMBERED = 200;
    private static final double POLISHED_VARIATIONS = 0.375;
    private static final double POLISHED_SIMULATIONS = 0.09;
    /** Polishing ends after so many tries in a row have gained nothing. */
    private static final int PATIENCE = 20;
    /** The first steps of a simulation are the tree's choice, which polishing leaves alone. */
    private static final int TREE_STEPS = 2;

    private final BestLine<S, A> best;
    private final Variations<S, A> variations;
    private final UniformRandomProvider rng;
    private final RecentValues earlyVariations = new RecentValues();
    private final RecentValues simulations = new RecentValues();
    private double meanLoss;
    private int losses;
    private @Nullable Line<S, A> current;
    /** The best value that this search has found or taken up. */
    private double record;

    private @Nullable Line<S, A> waiting;
    private @Nullable Line<S, A> polished;
    private int polishedFrom;
    private int failures;

    Annealing(BestLine<S, A> best, Variations<S, A> variations, UniformRandomProvider rng) {
        this.best = best;
        this.variations = variations;
        this.rng = rng;
    }

    /** Takes the return of one of the tree's simulations, and says whether it wants that line. */
    boolean wants(double value) {
        return simulations.add(value) < POLISHED_SIMULATIONS && waiting == null && isRugged();
    }

    void take(Line<S, A> simulated) {
        waiting = simulated.length() > TREE_STEPS + 1 ? simulated : null;
    }

    /** Tries one variation that keeps at least so many first steps. */
    void advance(Line<S, A> leader, int firstCut) {
        Line<S, A> line = current;
        if (line == null || leader.value() > record) {
            line = leader;
            current = leader;
            record = leader.value();
        }
        if (polished == null && waiting != null) {
            startPolishing(waiting, TREE_STEPS);
            waiting = null;
        }
        if (polished != null) {
            polish(polished, line);
        } else {
            wander(line, Math.max(firstCut, rng.nextInt(line.length())));
        }
    }

    /** Follows the root, which the best line has done. */
    void moveTo(S root, Simulator<S, A> problem) {
        Line<S, A> leader = best.get();
        current = current == null || leader == null ? null : BestLine.rest(current, 1, root, problem);
        record = leader == null ? 0 : leader.value();
        polished = null;
        waiting = null;
    }

    void forget() {
        current = null;
        polished = null;
        waiting = null;
        earlyVariations.clear();
        simulations.clear();
        losses = 0;
        meanLoss = 0;
    }

    private void wander(Line<S, A> line, int cut) {
        Line<S, A> variation = vary(line, cut);
        if (variation == null) {
            return;
        }
        boolean isEarly = 2 * cut < line.length() && cut + 2 < variation.length();
        if (isEarly
                && variation.value() < line.value()
                && earlyVariations.add(variation.value()) < POLISHED_VARIATIONS
                && isRugged()) {
            startPolishing(variation, cut + 1);
        } else {
            judge(variation, line);
        }
    }

    /** Returns whether an early change loses most of the current line's lead over the tree's simulations. */
    private boolean isRugged() {
        return current != null && earlyVariations.mean() < current.value() / 2 + simulations.mean() / 2;
    }

    private void startPolishing(Line<S, A> line, int firstCut) {
        polished = line;
        polishedFrom = firstCut;
        failures = 0;
    }

    private void polish(Line<S, A> line, Line<S, A> rival) {
        // Late cuts are the cheaper, and are drawn more often.
        Line<S, A> variation =
                vary(line, polishedFrom + (int) ((line.length() - polishedFrom) * Math.sqrt(rng.nextDouble())));
        failures = variation != null && variation.value() > line.value() ? 0 : failures + 1;
        Line<S, A> better = variation != null && variation.value() >= line.value() ? variation : line;
        polished = better;
        if (failures == PATIENCE || better.value() > rival.value()) {
            polished = null;
            judge(better, rival);
        }
    }

    private @Nullable Line<S, A> vary(Line<S, A> line, int cut) {
        Line<S, A> variation = variations.vary(line, Math.min(cut, line.length() - 1));
        if (variation != null) {
            best.offer(variation);
            record = Math.max(record, variation.value());
        }
        return variation;
    }

    private void judge(Line<S, A> variation, Line<S, A> rival) {
        double loss = rival.value() / 2 - variation.value() / 2;
        if (loss > 0) {
            losses = Math.min(losses + 1, LOSSES_REMEMBERED);
            meanLoss += (loss - meanLoss) / losses;
        }
        if (loss <= 0 || rng.nextDouble() < StrictMath.exp(-loss / (TEMPERATURE * meanLoss))) {
            current = variation;
        }
    }
}
