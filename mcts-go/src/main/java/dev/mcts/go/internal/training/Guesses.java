package dev.mcts.go.internal.training;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.feature.Features;
import dev.mcts.go.internal.feature.Model;
import java.util.Random;

/** How well a model foresees the moves of games, among all the moves on offer. */
public final class Guesses {
    private final Offer offer;
    private final Model model;
    private long moves;
    private long offered;
    private double hits;
    private double logLikelihood;

    public Guesses(Features features, Model model) {
        this.offer = new Offer(features);
        this.model = model;
    }

    public void add(Recording game) {
        game.replay(game.choices(), new Random(0), this::add);
    }

    /** Returns the number of moves that were no pass. */
    public long moves() {
        return moves;
    }

    /** Returns the share of moves that the model ranked first. A tie counts as a draw by lot. */
    public double hitRate() {
        return hits / moves;
    }

    /** Returns the mean natural logarithm of the probability of the move played, where that was on offer. */
    public double meanLogLikelihood() {
        return logLikelihood / offered;
    }

    private void add(Board board, int played) {
        moves++;
        if (!offer.read(board, played)) {
            return;
        }
        double own = model.strength(offer.team(board, played));
        double total = own;
        boolean isFirst = true;
        int tied = 1;
        while (offer.rivals() > 0) {
            double rival = model.strength(offer.team(board, offer.take(0)));
            total += rival;
            isFirst &= rival <= own;
            tied += rival == own ? 1 : 0;
        }
        offered++;
        hits += isFirst ? 1.0 / tied : 0;
        logLikelihood += StrictMath.log(own / total);
    }
}
