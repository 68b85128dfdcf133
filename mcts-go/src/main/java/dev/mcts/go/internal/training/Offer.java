package dev.mcts.go.internal.training;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.feature.Features;

/** The move played in a position, and its rivals. It holds scratch space. */
final class Offer {
    private final Features features;
    private final int[] rivals = new int[Points.COUNT];
    private final int[] team;
    private int count;

    Offer(Features features) {
        this.features = features;
        team = new int[features.groups().size()];
    }

    /** Turns to a position, and returns whether the features could have chosen its move. */
    boolean read(Board board, int played) {
        if (!board.isLegal(played) || !features.offers(board, played)) {
            return false;
        }
        features.prepare(board);
        count = 0;
        for (int i = 0; i < board.emptyCount(); i++) {
            int point = board.empty(i);
            if (point != played && board.isLegal(point) && features.offers(board, point)) {
                rivals[count++] = point;
            }
        }
        return true;
    }

    /** Returns how many rivals have not been taken. */
    int rivals() {
        return count;
    }

    /** Removes a rival and returns its point. */
    int take(int index) {
        int rival = rivals[index];
        rivals[index] = rivals[--count];
        return rival;
    }

    /** Returns a move's team, which is valid until the next call. */
    int[] team(Board board, int move) {
        features.describe(board, move, team);
        return team;
    }
}
