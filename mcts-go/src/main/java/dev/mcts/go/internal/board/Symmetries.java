package dev.mcts.go.internal.board;

/** The eight rotations and reflections of a {@linkplain Codes code}. */
public final class Symmetries {
    public static final int COUNT = 8;

    private Symmetries() {}

    /** Returns a code turned by {@code symmetry % 4} quarters, after mirroring east and west if that is 4 or more. */
    public static int apply(int code, int symmetry) {
        int result = 0;
        for (int i = 0; i < 4; i++) {
            int side = (symmetry < 4 ? i : 4 - i) + symmetry & 3;
            int corner = (symmetry < 4 ? i : 3 - i) + symmetry & 3;
            result |= (code >>> i & 1) << side
                    | (code >>> Codes.shift(i) & 3) << Codes.shift(side)
                    | (code >>> Codes.shift(4 + i) & 3) << Codes.shift(4 + corner);
        }
        return result;
    }
}
