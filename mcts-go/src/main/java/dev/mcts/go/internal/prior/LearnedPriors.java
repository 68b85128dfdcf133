package dev.mcts.go.internal.prior;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.feature.Features;
import dev.mcts.go.internal.feature.Model;
import dev.mcts.go.internal.feature.Models;
import dev.mcts.go.internal.feature.TreeFeatures;

/**
 * Turns the probability P that a strong player chooses a move into imaginary games. Among n moves, their odds are in
 * proportion to the square root of nP, so an average move is nearly even and a poor one starts as a loss. A bonus of
 * wins, in proportion to the square root of P, keeps the best few ahead for longer.
 */
public final class LearnedPriors extends MovePriors {
    private static final double VISITS = 13;
    private static final double AVERAGE_ODDS = 0.8;
    private static final double BONUS = 28;

    private final Model model;
    private final Features features;
    private final int[] team;
    private final double[] strengths = new double[Points.COUNT];

    public LearnedPriors(Models models) {
        model = models.tree();
        features = new TreeFeatures(models.diamonds());
        team = new int[model.groups().size()];
    }

    @Override
    public void judge(Board board, int[] moves, int count) {
        features.prepare(board);
        double total = 0;
        for (int i = 0; i < count; i++) {
            features.describe(board, moves[i], team);
            strengths[i] = model.strength(team);
            total += strengths[i];
        }
        double oddsPerRoot = AVERAGE_ODDS * Math.sqrt(count);
        for (int i = 0; i < count; i++) {
            double probability = strengths[i] / total;
            double root = Math.sqrt(probability);
            double losses = VISITS / (1 + root * oddsPerRoot);
            set(moves[i], (float) (VISITS - losses + BONUS * root), (float) losses, (float) probability);
        }
    }
}
