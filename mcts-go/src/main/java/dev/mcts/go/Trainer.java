package dev.mcts.go;

import dev.mcts.go.internal.feature.Features;
import dev.mcts.go.internal.feature.Model;
import dev.mcts.go.internal.feature.Models;
import dev.mcts.go.internal.feature.PlayoutFeatures;
import dev.mcts.go.internal.feature.TreeFeatures;
import dev.mcts.go.internal.feature.WeightsText;
import dev.mcts.go.internal.training.Guesses;
import dev.mcts.go.internal.training.Recording;
import dev.mcts.go.internal.training.Training;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Learns {@link Weights} from the moves of games, by Coulom's minorization-maximization. Board sizes may be mixed. The
 * same games in the same order give the same weights. It serves one caller at a time.
 *
 * <pre>{@code
 * Trainer trainer = new Trainer();
 * for (Path file : files) {
 *     trainer.add(Sgf.position(Sgf.read(file).get(0)));
 * }
 * Planner<Position, Vertex> planner = Go.builder().weights(trainer.train(share -> {})).build();
 * }</pre>
 */
public final class Trainer {
    private static final int MOST_POSITIONS = 50_000_000;

    private final List<Recording> training = new ArrayList<>();
    private final List<Recording> heldOut = new ArrayList<>();
    private int positions = 600_000;

    /** How well weights foresee games. */
    public static final class Prediction {
        private final long moves;
        private final double hitRate;
        private final double meanLogLikelihood;

        private Prediction(Guesses guesses) {
            moves = guesses.moves();
            hitRate = guesses.hitRate();
            meanLogLikelihood = guesses.meanLogLikelihood();
        }

        /** Returns how many moves were tried, which is all but the passes. */
        public long moves() {
            return moves;
        }

        /** Returns the share of them that was ranked first among the legal moves, from 0 to 1. */
        public double hitRate() {
            return hitRate;
        }

        /**
         * Returns the mean natural logarithm of the probability given to the move played, leaving out moves that could
         * not be chosen at all.
         */
        public double meanLogLikelihood() {
            return meanLogLikelihood;
        }

        @Override
        public String toString() {
            return "Prediction[moves=" + moves + ", hitRate=" + hitRate + ", meanLogLikelihood=" + meanLogLikelihood
                    + "]";
        }
    }

    /** Creates a trainer with no games. */
    public Trainer() {}

    /**
     * Sets the most positions to learn from. They are spread evenly over the games, and take about 830 bytes each while
     * training runs. The default is 600,000.
     *
     * @throws IllegalArgumentException if {@code count} is not from 1 to 50,000,000
     */
    public Trainer positions(int count) {
        if (count < 1 || count > MOST_POSITIONS) {
            throw new IllegalArgumentException("positions must be from 1 to " + MOST_POSITIONS + ", but was " + count);
        }
        positions = count;
        return this;
    }

    /** Adds the moves that led to a position, to learn from. */
    public Trainer add(Position game) {
        training.add(recording(game));
        return this;
    }

    /** Adds the moves that led to a position, to measure prediction on and never to learn from. */
    public Trainer holdOut(Position game) {
        heldOut.add(recording(game));
        return this;
    }

    /**
     * Returns the weights that fit the games added so far.
     *
     * @param progress sees the share of the work that is done, which rises to 1
     * @throws IllegalStateException if the games have no move but passes, or the heap is too small for the positions
     */
    public Weights train(DoubleConsumer progress) {
        if (training.stream().allMatch(game -> game.choices() == 0)) {
            throw new IllegalStateException("there is no move to learn from");
        }
        Training run = new Training(training, positions, progress);
        // A generational heap keeps about a third of itself from large arrays.
        long needed = run.bytes() * 7 / 4;
        long heap = Runtime.getRuntime().maxMemory();
        if (needed > heap) {
            throw new IllegalStateException("training needs a heap of " + (needed >> 20) + " MiB, but has "
                    + (heap >> 20) + "; use fewer positions or a larger -Xmx");
        }
        // Rounded as in a file, so that saving the weights does not change how they play.
        return Weights.parse(WeightsText.format(run.run(), ""));
    }

    /** Returns how well the tree priors of some weights foresee the games held out. With none, the rates are NaN. */
    public Prediction testPriors(Weights weights) {
        Models models = weights.models();
        return test(new TreeFeatures(models.diamonds()), models.tree());
    }

    /** Returns the same for the weights that {@link Playouts#CRAZY} draws by. */
    public Prediction testPlayouts(Weights weights) {
        return test(new PlayoutFeatures(), weights.models().playout());
    }

    private Prediction test(Features features, Model model) {
        Guesses guesses = new Guesses(features, model);
        heldOut.forEach(guesses::add);
        return new Prediction(guesses);
    }

    private static Recording recording(Position game) {
        return new Recording(game.line().start(), game.line().history());
    }
}
