package dev.mcts.go.tsumego;

/** Benson's test: whether the target survives even if the defender always passes. */
final class StaticLife {
    private final Arena arena;
    private final long[] areas = new long[Arena.MAX_POINTS];

    StaticLife(Arena arena) {
        this.arena = arena;
    }

    boolean holds(Situation now) {
        long empty = arena.empty(now);
        long others = arena.all & ~now.defenders;
        long spoilt = others & (arena.rim | (empty & ~arena.around(now.defenders)));
        long enclosed = others & ~arena.flood(spoilt, others);
        if (Long.bitCount(enclosed & arena.around(now.group) & empty) < 2) {
            return false;
        }
        int count = 0;
        while (enclosed != 0) {
            areas[count] = arena.flood(Long.lowestOneBit(enclosed), enclosed);
            enclosed &= ~areas[count++];
        }
        while (vitalAreas(now.group, empty, count) >= 2) {
            long borders = 0;
            for (int area = 0; area < count; area++) {
                borders |= arena.around(areas[area]);
            }
            long doomed = 0;
            for (long rest = borders & now.defenders & ~now.group; rest != 0; ) {
                long block = arena.flood(Long.lowestOneBit(rest), now.defenders);
                rest &= ~block;
                doomed |= vitalAreas(block, empty, count) < 2 ? block : 0;
            }
            if (doomed == 0) {
                return true;
            }
            long exposed = arena.around(doomed);
            int kept = 0;
            for (int area = 0; area < count; area++) {
                if ((areas[area] & exposed) == 0) {
                    areas[kept++] = areas[area];
                }
            }
            count = kept;
        }
        return false;
    }

    private int vitalAreas(long block, long empty, int count) {
        long liberties = arena.around(block);
        int vital = 0;
        for (int area = 0; area < count; area++) {
            vital += (areas[area] & liberties) != 0 && (areas[area] & empty & ~liberties) == 0 ? 1 : 0;
        }
        return vital;
    }
}
