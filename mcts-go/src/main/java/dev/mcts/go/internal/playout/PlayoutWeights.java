package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.WHITE;
import static dev.mcts.go.internal.feature.PlayoutFeatures.BY_CAPTURE;
import static dev.mcts.go.internal.feature.PlayoutFeatures.CONTACT;
import static dev.mcts.go.internal.feature.PlayoutFeatures.DIAGONAL;
import static dev.mcts.go.internal.feature.PlayoutFeatures.KILLING_SHAPE;
import static dev.mcts.go.internal.feature.PlayoutFeatures.RESCUE;
import static dev.mcts.go.internal.feature.PlayoutFeatures.SACRIFICE;

import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.feature.Model;
import dev.mcts.go.internal.feature.PlayoutFeatures;
import dev.mcts.go.internal.feature.Squares;
import java.util.Arrays;

/**
 * A playout model in fixed point, since sums of floating numbers drift. Immutable.
 *
 * <p>A code's weights for both colours share a {@code long}, Black's in the low half, so that one addition serves both.
 * A whole board's fit in each half.
 */
public final class PlayoutWeights {
    /** Factors have this many bits after the point. */
    static final int FACTOR_BITS = 4;

    private static final int HEAVIEST = 1 << 22;
    private static final double GREATEST_FACTOR = 4096;

    /** Strong players leave a fight once they have read it out. A playout cannot read, so it favours contact more. */
    static final double FOCUS = 4;

    /** The factor for a move on the first line, which self-play found to be drawn too often. */
    static final double EDGE = 0.6;

    private final long[] byCode;
    private final long[] contactBonuses = new long[DIAGONAL + 1];
    private final long[][] rescueBonuses = new long[DIAGONAL + 1][BY_CAPTURE + 1];
    private final double sacrifice;

    public PlayoutWeights(Model model) {
        byCode = new long[Squares.SLOTS];
        double[] strongest = {0};
        Squares.forEachCode(code -> strongest[0] = Math.max(strongest[0], strength(model, code)));
        Squares.forEachCode(code -> {
            int weight = (int) Math.ceil(strength(model, code) / strongest[0] * HEAVIEST);
            byCode[Squares.slot(code)] |= pair(weight, BLACK);
            byCode[Squares.slot(Squares.swapColors(code))] |= pair(weight, WHITE);
        });
        for (int contact = 0; contact <= DIAGONAL; contact++) {
            double near = factor(model.strength(CONTACT, contact) * (contact == 0 ? 1 : FOCUS));
            contactBonuses[contact] = fixed(near - 1);
            for (int rescue = 0; rescue <= BY_CAPTURE; rescue++) {
                rescueBonuses[contact][rescue] = fixed(near * factor(model.strength(RESCUE, rescue)) - near);
            }
        }
        sacrifice = Math.min(1, model.strength(SACRIFICE, KILLING_SHAPE));
    }

    /** Makes a copy that shares no table. */
    public PlayoutWeights(PlayoutWeights original) {
        byCode = original.byCode.clone();
        Arrays.setAll(contactBonuses, contact -> original.contactBonuses[contact]);
        Arrays.setAll(rescueBonuses, contact -> original.rescueBonuses[contact].clone());
        sacrifice = original.sacrifice;
    }

    /** Returns one colour's half of a pair of weights, or of a sum of pairs. */
    static int half(long pair, int color) {
        return (int) (pair >>> ((color - BLACK) * Integer.SIZE));
    }

    /** Returns the pair with a weight for one colour, and none for the other. */
    static long pair(int weight, int color) {
        return (long) weight << ((color - BLACK) * Integer.SIZE);
    }

    /** Returns the pair of weights at a point, which is 0 for a colour that may not or should not play there. */
    long pairAt(int code) {
        return byCode[Squares.slot(code)];
    }

    /** Returns the factor of a weight that a point gains by touching the last move. */
    long contactBonus(int contact) {
        return contactBonuses[contact];
    }

    /** Returns the factor of a weight that a rescue gains on top of that. */
    long rescueBonus(int contact, int rescue) {
        return rescueBonuses[contact][rescue];
    }

    /** Returns the factor, at most 1, for a self-atari that makes a killing shape. */
    double sacrifice() {
        return sacrifice;
    }

    private static double strength(Model model, int code) {
        double place = Codes.sides(code, Codes.OFF_BOARD) == 0 ? 1 : EDGE;
        return Codes.fillsNoSafeEye(code, BLACK) ? place * PlayoutFeatures.strength(model, code, BLACK) : 0;
    }

    /** A draw adds bonuses to the weights that it keeps, so it can make a point likelier but not rarer. */
    private static double factor(double strength) {
        return Math.max(1, Math.min(GREATEST_FACTOR, strength));
    }

    private static long fixed(double factor) {
        return Math.round(factor * (1 << FACTOR_BITS));
    }
}
