package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.EAST;
import static dev.mcts.go.internal.board.Points.NORTH;
import static dev.mcts.go.internal.board.Points.PASS;
import static dev.mcts.go.internal.feature.PlayoutFeatures.BESIDE;
import static dev.mcts.go.internal.feature.PlayoutFeatures.DIAGONAL;
import static dev.mcts.go.internal.playout.PlayoutWeights.FACTOR_BITS;

import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Shapes;
import dev.mcts.go.internal.board.Tactics;
import dev.mcts.go.internal.feature.PlayoutFeatures;

/**
 * Draws every move in proportion to its {@linkplain PlayoutWeights weight}, as Crazy Stone does.
 *
 * <p>The map holds what depends on a point's code. What depends on the last move is drawn as bonuses beside it, so
 * nothing is multiplied in and taken out again. Self-ataris are dear to find, so only a drawn move is tested. It stands
 * with the chance of its factor, and otherwise the draw is repeated with its true weight: the distribution is exact.
 */
public class CrazyPlayout extends Playout {
    final WeightMap map;

    /** The rescues of the current turn. */
    final PointSet rescues = new PointSet();

    private final PlayoutWeights weights;
    private final Shapes shapes = new Shapes();
    private final PointSet scaled = new PointSet();

    public CrazyPlayout(PlayoutWeights weights) {
        this.weights = weights;
        map = new WeightMap(board, weights);
    }

    @Override
    final void start() {
        map.weighAll();
    }

    @Override
    final void played() {
        map.weighChanges();
    }

    @Override
    final int choose() {
        Tactics.findRescues(board, rescues);
        int forced = forced();
        return forced != PASS ? forced : drawPlayable();
    }

    /** Returns a move to play instead of drawing, or a pass for none. */
    int forced() {
        return PASS;
    }

    private int drawPlayable() {
        if (board.ko() != PASS) {
            scale(board.ko(), 0);
        }
        int move;
        do {
            move = draw();
        } while (move != PASS && !stands(move));
        for (int i = 0; i < scaled.size(); i++) {
            map.weigh(scaled.get(i));
        }
        scaled.clear();
        return move;
    }

    private boolean stands(int move) {
        if (!Tactics.isSelfAtariOfSeveral(board, move) || scaled.contains(move)) {
            return true;
        }
        double factor = shapes.makesKillingShape(board, move) ? weights.sacrifice() : 0;
        scale(move, factor);
        return dice.chance(factor);
    }

    private void scale(int point, double factor) {
        map.scale(point, factor);
        scaled.add(point);
    }

    private int draw() {
        int mover = board.toMove();
        int last = board.last();
        long anywhere = (long) map.total(mover) << FACTOR_BITS;
        if (anywhere == 0) {
            return PASS;
        }
        long beside = last == PASS ? 0 : weights.contactBonus(BESIDE) * weightOfFour(last, NORTH, EAST);
        long diagonal =
                last == PASS ? 0 : weights.contactBonus(DIAGONAL) * weightOfFour(last, NORTH + EAST, NORTH - EAST);
        long rescuing = 0;
        for (int i = 0; i < rescues.size(); i++) {
            rescuing += rescueBonus(rescues.get(i));
        }
        long ticket = dice.below(anywhere + beside + diagonal + rescuing);
        if (ticket < anywhere) {
            return map.find((int) (ticket >>> FACTOR_BITS), mover);
        }
        ticket -= anywhere;
        return ticket < beside + diagonal ? findContact(ticket) : findRescue(ticket - beside - diagonal);
    }

    private long weightOfFour(int centre, int offset, int otherOffset) {
        int mover = board.toMove();
        return (long) map.weight(centre + offset, mover)
                + map.weight(centre - offset, mover)
                + map.weight(centre + otherOffset, mover)
                + map.weight(centre - otherOffset, mover);
    }

    /** Counts the neighbours that a ticket lies beyond, which takes no branch. */
    private int findContact(long ticket) {
        long left = ticket;
        int passed = 0;
        for (int direction = 0; direction < 7; direction++) {
            left -= weights.contactBonus(direction < 4 ? BESIDE : DIAGONAL)
                    * map.weight(Points.around(board.last(), direction), board.toMove());
            passed += (int) (~left >>> 63);
        }
        return Points.around(board.last(), passed);
    }

    private int findRescue(long ticket) {
        int index = 0;
        for (long left = ticket; (left -= rescueBonus(rescues.get(index))) >= 0; ) {
            index++;
        }
        return rescues.get(index);
    }

    private long rescueBonus(int move) {
        return map.weight(move, board.toMove())
                * weights.rescueBonus(PlayoutFeatures.contact(move, board.last()), PlayoutFeatures.rescue(board, move));
    }
}
