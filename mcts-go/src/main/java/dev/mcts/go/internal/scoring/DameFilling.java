package dev.mcts.go.internal.scoring;

import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Codes.WHITE;
import static dev.mcts.go.internal.board.Points.PASS;
import static dev.mcts.go.internal.scoring.PlayoutOwners.OWNED_FROM;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finishes a game as players do before they count. They fill the neutral points (dame) and the last ko, and each adds
 * a stone where the loss of a liberty has left a living chain open to capture. Records leave all that out, though such
 * a stone costs a point of territory. Nobody's status changes, so the defender of a chain always gets the next move.
 *
 * <p>The players stopped because no move gains a point. So any point that either could make neutral is made so.
 */
public final class DameFilling {
    /** The kinds of moves on neutral points, in the order in which they are played. */
    private enum Kind {
        /** Takes a liberty next to the last move before the opponent does, which would cost a connection. */
        ANSWER,
        /** Stops the opponent at the edge of the mover's territory. */
        BLOCK,
        /** Reaches a point that the opponent could otherwise surround. */
        PUSH,
        /** Any other that leaves no chain open to capture. */
        SAFE,
        /** One that needs a second stone to protect it. */
        DEFENSIBLE
    }

    private record Added(int color, int point, boolean isInTerritory) {}

    /** Nobody pushes into a point that the opponent owns this surely. */
    private static final double SURELY_OWNED = 0.9;
    /** The loss of more stones than this may bring dead ones back to life. */
    private static final int MOST_EXPENDABLE = 3;
    /** A larger eye space makes two eyes, and so is no part of a seki. */
    private static final int LARGEST_EYE = 7;

    private final Board board;
    private final BitSet dead;
    private final BitSet seki;
    private final PlayoutOwners owners;
    private final CaptureSearch search = new CaptureSearch();
    private final int[] points;
    /** Shuffles the order of moves that are about as urgent. */
    private final double[] ranks;

    /** Living stones that no move saves, such as those that may be taken and taken back. */
    private final BitSet givenUp = new BitSet();

    private final List<Added> added = new ArrayList<>();
    private Regions regions;

    /** Fills a copy of a board, in one of many orders. */
    public DameFilling(Board start, BitSet deadStones, BitSet seki, PlayoutOwners owners, int order) {
        this.board = start.copy();
        this.dead = (BitSet) deadStones.clone();
        this.seki = seki;
        ranks = new Random(order).doubles(Points.COUNT).toArray();
        board.giveTurn(order % 2 == 0 ? BLACK : WHITE);
        this.owners = owners;
        points = IntStream.range(0, Points.COUNT).filter(board::isOnBoard).toArray();
        regions = new Regions(board, dead);
        while (added.size() < points.length && playNext()) {
            givenUp.clear();
        }
        dropNeedlessDefences(start);
    }

    /** A later defence may have done the work of an earlier one too. */
    private void dropNeedlessDefences(Board start) {
        for (Added defence : List.copyOf(added)) {
            if (defence.isInTerritory) {
                List<Added> others =
                        added.stream().filter(other -> !other.equals(defence)).toList();
                Board without = replay(start, others);
                if (without != null
                        && without.emptyCount() == board.emptyCount() + 1
                        && threatened(without, defence.color).size()
                                <= threatened(board, defence.color).size()) {
                    added.remove(defence);
                    board.load(without);
                }
            }
        }
        regions = new Regions(board, dead);
    }

    private static @Nullable Board replay(Board start, List<Added> stones) {
        Board replayed = start.copy();
        for (Added stone : stones) {
            replayed.giveTurn(stone.color);
            if (!replayed.isLegal(stone.point)) {
                return null;
            }
            replayed.play(stone.point);
        }
        return replayed;
    }

    private boolean playNext() {
        int mover = board.toMove();
        int other = Codes.opponent(mover);
        return defend(mover)
                || defend(other)
                || Stream.of(Kind.values()).anyMatch(kind -> fill(mover, kind) || fill(other, kind));
    }

    /** Returns how many more stones Black added than White. */
    public int leadInMoves() {
        return added.stream().mapToInt(stone -> sign(stone.color)).sum();
    }

    /** Returns whether the game needed no move. */
    public boolean wasFinished() {
        return added.isEmpty();
    }

    /** Returns Black's area less White's, without the dead stones. */
    public int areaLead() {
        return IntStream.of(points)
                .map(point -> isAlive(board, point) ? sign(board.color(point)) : owner(point))
                .sum();
    }

    /** Where no move could close a border, the playouts decide. */
    private int owner(int point) {
        double owner = owners.owner(point);
        return regions.isNeutral(point)
                        && Math.abs(owner) >= OWNED_FROM
                        && sides(point).noneMatch(seki::get)
                ? (int) Math.signum(owner)
                : regions.territory(point);
    }

    /** Returns Black's lead in the eyes of chains in seki. */
    public int leadInSekiEyes() {
        int lead = 0;
        BitSet seen = new BitSet();
        PointSet eye = new PointSet();
        for (int start : points) {
            if (regions.territory(start) == 0 || seen.get(start) || sides(start).noneMatch(seki::get)) {
                continue;
            }
            eye.clear();
            eye.add(start);
            for (int i = 0; i < eye.size(); i++) {
                seen.set(eye.get(i));
                sides(eye.get(i)).filter(next -> regions.territory(next) != 0).forEach(eye::add);
            }
            lead += eye.size() <= LARGEST_EYE ? eye.size() * regions.territory(start) : 0;
        }
        return lead;
    }

    private boolean defend(int color) {
        List<Integer> threatened = threatened(board, color);
        int move = bestDefence(board, color, threatened, threatened.size() - 1);
        if (move == PASS) {
            threatened.forEach(stone -> forChain(stone, givenUp));
            return false;
        }
        play(color, move);
        return true;
    }

    /** Returns the move that leaves the fewest chains threatened, or a pass if all leave more than a number. */
    private int bestDefence(Board now, int color, List<Integer> threatened, int mostLeft) {
        PointSet moves = new PointSet();
        threatened.forEach(stone -> search.addDefences(now, stone, 0, moves));
        int best = PASS;
        int least = 2 * mostLeft + 2;
        for (int i = 0; i < moves.size() && least > 0; i++) {
            int move = moves.get(i);
            // A neutral point costs nothing, so it wins a tie.
            int cost = regions.isNeutral(move) ? 0 : 1;
            if (cost < least && regions.territory(move) != -sign(color) && mayPlay(now, color, move)) {
                cost += 2 * threatened(after(now, color, move), color).size();
                if (cost < least) {
                    least = cost;
                    best = move;
                }
            }
        }
        return best;
    }

    private boolean fill(int color, Kind kind) {
        int move = IntStream.of(points)
                .filter(point -> regions.isNeutral(point) && !owners.isNeutral(point) && mayPlay(board, color, point))
                .filter(point -> touchesLiving(point, color) && isOfKind(kind, color, point))
                .boxed()
                .sorted(Comparator.comparingDouble(point -> ranks[point] - sign(color) * owners.owner(point)))
                .filter(point -> isSafe(color, point, kind == Kind.DEFENSIBLE))
                .findFirst()
                .orElse(PASS);
        if (move != PASS) {
            play(color, move);
        }
        return move != PASS;
    }

    private boolean isOfKind(Kind kind, int color, int point) {
        double ownership = sign(color) * owners.owner(point);
        boolean touchesBoth = touchesLiving(point, Codes.opponent(color));
        return switch (kind) {
            case ANSWER ->
                color == board.toMove()
                        && isLibertyNextToLastMove(point, color)
                        && mayPlay(board, Codes.opponent(color), point)
                        && !threatened(after(board, Codes.opponent(color), point), color)
                                .isEmpty();
            case BLOCK -> touchesBoth && ownership >= OWNED_FROM;
            case PUSH ->
                ownership < OWNED_FROM
                        && ownership > -SURELY_OWNED
                        && sides(point).anyMatch(next -> board.color(next) == EMPTY && !touchesLiving(next, color));
            case SAFE, DEFENSIBLE -> touchesBoth || Math.abs(ownership) < OWNED_FROM;
        };
    }

    private boolean isLibertyNextToLastMove(int point, int color) {
        return board.last() != PASS
                && sides(board.last())
                        .anyMatch(
                                stone -> board.color(stone) == color && board.sidesOf(point, board.chain(stone)) != 0);
    }

    private boolean isSafe(int color, int move, boolean withSecondStone) {
        Board next = after(board, color, move);
        List<Integer> threatened = threatened(next, color);
        return threatened.isEmpty() || (withSecondStone && bestDefence(next, color, threatened, 0) != PASS);
    }

    /** Returns a stone of each living chain of a colour that the opponent could capture. */
    private List<Integer> threatened(Board now, int color) {
        List<Integer> stones = new ArrayList<>();
        for (int point : points) {
            if (now.color(point) == color
                    && now.chain(point) == point
                    && !dead.get(point)
                    && !givenUp.get(point)
                    && search.liberties(now, point) <= CaptureSearch.MOST_LIBERTIES
                    && isExposed(now, point)
                    && (search.captures(now, point)
                            || search.capturesByDoubleAtari(
                                    now, point, other -> !dead.get(other) && !givenUp.get(other)))) {
                stones.add(point);
            }
        }
        return stones;
    }

    /** A small chain that only dead stones touch is no loss: they stay dead, and add a prisoner for each liberty. */
    private boolean isExposed(Board now, int first) {
        if (now.chainSize(first) > MOST_EXPENDABLE) {
            return true;
        }
        int stone = first;
        do {
            for (int side = 0; side < 4; side++) {
                int next = Points.around(stone, side);
                if (isAlive(now, next) ? now.color(next) != now.color(first) : regions.isNeutral(next)) {
                    return true;
                }
            }
            stone = now.nextStone(stone);
        } while (stone != first);
        return false;
    }

    /** A move must not join dead stones or take living ones, since that would change a status. */
    private boolean mayPlay(Board now, int color, int move) {
        if (now.color(move) != EMPTY || !Codes.isLegal(now.code(move), color)) {
            return false;
        }
        for (int side = 0; side < 4; side++) {
            int next = Points.around(move, side);
            if (now.color(next) == color ? dead.get(next) : isAlive(now, next) && now.isInAtari(now.chain(next))) {
                return false;
            }
        }
        return true;
    }

    private boolean touchesLiving(int point, int color) {
        return sides(point).anyMatch(next -> board.color(next) == color && !dead.get(next));
    }

    private boolean isAlive(Board now, int point) {
        return (now.color(point) == BLACK || now.color(point) == WHITE) && !dead.get(point);
    }

    private void forChain(int stone, BitSet stones) {
        for (int at = stone; !stones.get(at); at = board.nextStone(at)) {
            stones.set(at);
        }
    }

    private static Board after(Board now, int color, int move) {
        Board next = now.copy();
        next.giveTurn(color);
        next.play(move);
        return next;
    }

    private void play(int color, int move) {
        board.giveTurn(color);
        board.play(move);
        for (int i = 0; i < board.capturedCount(); i++) {
            dead.clear(board.captured(i));
        }
        added.add(new Added(color, move, !regions.isNeutral(move)));
        regions = new Regions(board, dead);
    }

    private static IntStream sides(int point) {
        return IntStream.range(0, 4).map(side -> Points.around(point, side));
    }

    private static int sign(int color) {
        return color == BLACK ? 1 : -1;
    }
}
