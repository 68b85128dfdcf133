package dev.mcts.go.tsumego;

/**
 * Where the target could still get eyes, and the proof of death that follows if that is too little.
 *
 * <p>The <em>room</em> is what the target can reach without crossing the wall. The attacker can fill any point next to
 * the wall at no risk, and the wall only grows. So sooner or later all of that <em>frontier</em> is the defender's
 * stones, and the target's liberties lie in the rest of the room, outside its own block: the <em>eye points</em>.
 *
 * <p>An eye point is false if some connected part of the other points touches no eye point but this. Unless the
 * defender fills it, the attacker captures that part there and goes on to extend the wall; a ko only delays that until
 * the threats run out, and a snapback by one move. So the point counts as filled, which may make another false.
 *
 * <p>If one eye point is left, or two side by side, the target dies whoever moves and whatever stands on them. Other
 * blocks' stones count as eye points, since capturing them could give the defender room under the stones.
 */
final class EyeSpace {
    private static final int CACHE_BITS = 12;
    private static final int WALL = 0;
    private static final int CORE = 1;
    private static final int ROOM = 2;
    private static final int EYES = 3;

    private final Arena arena;
    /** Four words a slot. Most moves change neither the wall nor the target's stones behind the frontier. */
    private final long[] cache = new long[4 << CACHE_BITS];

    private int slot;

    EyeSpace(Arena arena) {
        this.arena = arena;
    }

    /** Makes the other methods speak of this situation. */
    void survey(Situation now) {
        long frontier = arena.frontier(now);
        long core = (now.group & ~frontier) | arena.target;
        slot = 4 * (int) (((now.wall * 0x9E3779B97F4A7C15L + core) * 0xBF58476D1CE4E5B9L) >>> (Long.SIZE - CACHE_BITS));
        if (cache[slot + WALL] != now.wall || cache[slot + CORE] != core) {
            long room = arena.flood(arena.target, arena.all & ~now.wall);
            cache[slot + WALL] = now.wall;
            cache[slot + CORE] = core;
            cache[slot + ROOM] = room;
            cache[slot + EYES] = withoutFalseEyes(room & ~frontier & ~core, room);
        }
    }

    long room() {
        return cache[slot + ROOM];
    }

    long eyePoints() {
        return cache[slot + EYES];
    }

    boolean provesDeath() {
        long eyes = eyePoints();
        boolean tooSmall = Long.bitCount(eyes) < 2 || (Long.bitCount(eyes) == 2 && (arena.around(eyes) & eyes) != 0);
        return tooSmall && (room() & (arena.defenderAnchors | ~arena.playable)) == 0;
    }

    private long withoutFalseEyes(long candidates, long room) {
        long eyes = candidates;
        long unchecked = room & ~eyes;
        while (unchecked != 0) {
            long part = arena.flood(Long.lowestOneBit(unchecked), room & ~eyes);
            long touched = arena.around(part) & eyes;
            if (Long.bitCount(touched) == 1) {
                eyes &= ~touched;
            } else {
                unchecked &= ~part;
            }
        }
        return eyes;
    }
}
