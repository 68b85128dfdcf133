package dev.mcts.go.tsumego;

import static java.util.Objects.requireNonNull;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A life-and-death problem: a position, one target stone, and the region in which both sides play. The target's colour
 * defends, and the attacker succeeds by capturing that stone. Only the position's stones count, so no ko is barred at
 * the start. Immutable.
 *
 * <p>A region has at most 64 points, stones included. Every factory throws {@link OpenProblemException} for a larger
 * one, and {@link IllegalArgumentException} if there is no stone on the target.
 */
public final class Tsumego {
    private final Position position;
    private final Vertex target;
    private final Set<Vertex> region;
    private final Arena arena;

    private Tsumego(Position position, Vertex target, Set<Vertex> region) {
        this.position = position;
        this.target = target;
        this.region = Collections.unmodifiableSet(region);
        this.arena = new Arena(new Grid(position), target, region);
    }

    /**
     * Returns the problem of a target that the attacker has walled in. The region is all that the target reaches, also
     * diagonally, without crossing an attacker's stone; and each adjacent block with fewer than two liberties beyond
     * that, together with its liberty. The other adjacent blocks are the wall.
     *
     * @throws OpenProblemException if there is no wall
     */
    public static Tsumego enclosed(Position position, Vertex target) {
        Color attacker = colorOf(position, target).opponent();
        Grid grid = new Grid(position);
        Set<Vertex> reach = grid.reach(target, attacker);
        Set<Vertex> region = new LinkedHashSet<>(reach);
        boolean walled = false;
        for (Set<Vertex> block : grid.blocksOn(grid.border(reach))) {
            var liberties = grid.libertiesOutside(block, reach);
            if (liberties.size() >= 2) {
                walled = true;
            } else {
                region.addAll(block);
                region.addAll(liberties);
            }
        }
        if (!walled) {
            throw new OpenProblemException("no wall encloses " + target);
        }
        return new Tsumego(position, target, region);
    }

    /**
     * Returns an open problem closed by a ring of the attacker's stones, which favours the attacker. The ring lies
     * around the smallest rectangle that holds every stone, grown by a margin and then to each edge within two lines.
     * {@link #position()} shows it.
     *
     * @param margin the empty lines between the stones and the ring; 1 suits most book problems
     * @throws OpenProblemException if the board has no room for a ring with liberties outside it
     * @throws IllegalArgumentException if {@code margin} is not from 0 to 19
     */
    public static Tsumego framed(Position position, Vertex target, int margin) {
        return enclosed(Frames.around(position, colorOf(position, target).opponent(), margin), target);
    }

    /**
     * Returns an open problem closed by a ring of the attacker's stones that follows the target's group at about three
     * points' distance. It favours the attacker, and is far cheaper to solve than a rectangular frame.
     */
    public static Tsumego fitted(Position position, Vertex target) {
        colorOf(position, target);
        return FittedFrame.STANDARD.close(position, target);
    }

    /**
     * Returns a problem with a region of the caller's choice. The target escapes by gaining a liberty outside it, which
     * favours the defender.
     *
     * @throws IllegalArgumentException if the region lacks the target or has a point that is off the board
     */
    public static Tsumego within(Position position, Vertex target, Collection<Vertex> region) {
        colorOf(position, target);
        if (!region.contains(target)) {
            throw new IllegalArgumentException("the region must include the target " + target);
        }
        for (Vertex point : region) {
            if (!new Grid(position).contains(point.column(), point.row())) {
                throw new IllegalArgumentException(point + " is not a point of a board of size " + position.size());
            }
        }
        return new Tsumego(position, target, new LinkedHashSet<>(region));
    }

    /**
     * Guesses what a problem without a mark is about: the largest block of the largest surrounded group. {@link
     * TsumegoSolver#solve(Position, Color, dev.mcts.api.Budget)} also tests the guess.
     *
     * @throws IllegalArgumentException unless there are stones of both colours
     */
    public static Vertex guessTarget(Position position) {
        return TargetGuess.in(position).get(0).targets().get(0);
    }

    static Color colorOf(Position position, Vertex target) {
        return position.stoneAt(requireNonNull(target, "target"))
                .orElseThrow(() ->
                        new IllegalArgumentException("the target must be a stone, but there is none on " + target));
    }

    /** Returns the position, with the frame if it has one. */
    public Position position() {
        return position;
    }

    /** Returns the stone that is to live or die. */
    public Vertex target() {
        return target;
    }

    /** Returns the target's colour. */
    public Color defender() {
        return colorOf(position, target);
    }

    /** Returns the points on which stones may be placed, once they are empty. */
    public Set<Vertex> region() {
        return region;
    }

    /** Returns the number of empty points in the region, the usual measure of a problem's size. */
    public int emptyPoints() {
        return (int) region.stream().filter(new Grid(position)::isEmpty).count();
    }

    Arena arena() {
        return arena;
    }
}
