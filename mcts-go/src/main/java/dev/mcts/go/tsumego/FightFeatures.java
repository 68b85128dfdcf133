package dev.mcts.go.tsumego;

import static java.lang.Long.bitCount;

import java.util.Arrays;

/**
 * Describes a situation to the {@link Network} as a list of numbered features: one or two for each point that is not
 * the defender's, one for each block and each eye area, and a few for the whole. All are counts, so they look the same
 * in every orientation. Any change here calls for new weights.
 */
final class FightFeatures {
    private static final int SHAPES = 0;
    private static final int CONTACTS = SHAPES + 4 * 3 * 5 * 3 * 4 * 3 * 3;
    private static final int BLOCKS = CONTACTS + 2 * 5 * 3 * 32;
    private static final int AREAS = BLOCKS + 3 * 4 * 6 * 4 * 3;
    private static final int EYE_COUNTS = AREAS + 9 * 4 * 5 * 4;
    private static final int TURNS = EYE_COUNTS + 2 * 16;

    /** How many different features there are. */
    static final int COUNT = TURNS + 2 * 3 * 4;

    private final Arena arena;
    private final int[] found = new int[4 * Arena.MAX_POINTS];
    private int size;

    private long empty;
    private long eyes;
    private long targetLiberties;
    /** The liberties of the defender's blocks that have one, then two; and likewise the attacker's. */
    private final long[] scarceLiberties = new long[4];

    FightFeatures(Arena arena) {
        this.arena = arena;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return found[index];
    }

    void describe(Situation now, EyeSpace space) {
        long room = space.room();
        size = 0;
        empty = arena.empty(now);
        eyes = space.eyePoints() & ~now.defenders;
        targetLiberties = arena.around(now.group) & empty;
        Arrays.fill(scarceLiberties, 0);
        describeBlock(now.group, 0);
        describeBlocks(now.defenders & room & ~now.group, 1);
        describeBlocks(now.attackers & room, 2);
        describePoints(now, room);
        describeAreas(now);

        int side = now.attackerMoves ? 1 : 0;
        int ko = now.ko == Situation.NO_KO ? 0 : now.moverHasThreat() ? 1 : 2;
        found[size++] = EYE_COUNTS + digit(side, bitCount(eyes), 16);
        found[size++] = TURNS + digit(digit(side, ko, 3), now.passed ? 3 : Integer.signum(now.threats) + 1, 4);
    }

    private void describeBlocks(long stones, int kind) {
        for (long rest = stones; rest != 0; ) {
            long block = arena.flood(Long.lowestOneBit(rest), rest);
            describeBlock(block, kind);
            rest &= ~block;
        }
    }

    /** The kind is 0 for the target's block, 1 for the defender's others and 2 for the attacker's. */
    private void describeBlock(long block, int kind) {
        long liberties = arena.around(block) & empty;
        int count = Math.max(1, bitCount(liberties));
        if (count <= 2) {
            scarceLiberties[(kind & 2) + count - 1] |= liberties;
        }
        int code = digit(kind, bitCount(block) - 1, 4);
        code = digit(code, count - 1, 6);
        code = digit(code, bitCount(liberties & eyes), 4);
        found[size++] = BLOCKS + digit(code, bitCount(liberties & targetLiberties), 3);
    }

    private void describePoints(Situation now, long room) {
        long frontier = arena.frontier(now);
        long invaders = now.attackers & ~now.wall;
        for (long rest = room & ~now.defenders; rest != 0; rest &= rest - 1) {
            int point = Long.numberOfTrailingZeros(rest);
            long next = arena.neighbours(point);
            int isEye = bit(eyes, point);
            int isEmpty = bit(empty, point);
            int kind = isEmpty * (1 + isEye + 2 * bit(frontier, point));
            int shape = digit(kind, arena.edges(point), 3);
            shape = digit(shape, bitCount(next & now.defenders), 5);
            shape = digit(shape, bitCount(next & invaders), 3);
            shape = digit(shape, bitCount(next & empty), 4);
            shape = digit(shape, arena.attackerDiagonals(point, now.attackers), 3);
            found[size++] = SHAPES + digit(shape, bitCount(arena.diagonals(point) & empty), 3);

            int contact = digit(isEye, bitCount(next & eyes), 5);
            contact = digit(contact, bitCount(arena.diagonals(point) & eyes), 3);
            contact = 2 * contact + bit(targetLiberties, point);
            for (long liberties : scarceLiberties) {
                contact = 2 * contact + bit(liberties, point);
            }
            found[size] = CONTACTS + contact;
            size += isEmpty;
        }
    }

    private void describeAreas(Situation now) {
        for (long rest = eyes; rest != 0; ) {
            long area = arena.flood(Long.lowestOneBit(rest), rest);
            int widest = 1;
            for (long points = area & empty; points != 0; points &= points - 1) {
                widest = Math.max(widest, bitCount(arena.neighbours(Long.numberOfTrailingZeros(points)) & area));
            }
            int code = digit(Math.min(bitCount(area) - 1, 8), bitCount(area & now.attackers), 4);
            code = digit(code, bitCount(arena.around(area) & ~area & ~now.defenders), 5);
            found[size++] = AREAS + digit(code, widest - 1, 4);
            rest &= ~area;
        }
    }

    /** Appends a digit to a number in mixed radix; a count too large for it is capped. */
    private static int digit(int number, int count, int radix) {
        return number * radix + Math.min(count, radix - 1);
    }

    private static int bit(long points, int point) {
        return (int) (points >>> point) & 1;
    }
}
