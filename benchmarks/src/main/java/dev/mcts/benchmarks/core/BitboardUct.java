package dev.mcts.benchmarks.core;

import dev.mcts.examples.problems.ConnectFourBoard;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * UCT for Connect Four alone: the speed that a generic engine can only approach. It runs the engine's algorithm (UCB1,
 * expansion on the second visit, random playouts) with the position in three fields, and allocates nothing as it goes.
 */
final class BitboardUct {
    private static final int ROOT = 0;

    private final UniformRandomProvider rng;
    private final ConnectFourBoard root;
    private final int[] visits;
    /** Two for each win of the player who moved into the node, and one for each draw. */
    private final int[] halfPoints;
    /** The node of column c is at this offset plus c; 0 until the node is expanded. */
    private final int[] children;

    private final int[] path = new int[ConnectFourBoard.COLUMNS * ConnectFourBoard.ROWS + 1];
    private int nextOffset = ConnectFourBoard.COLUMNS;
    private long own;
    private long taken;
    private boolean won;

    private BitboardUct(ConnectFourBoard root, int simulations, long seed) {
        this.root = root;
        rng = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
        // A simulation expands at most one node.
        int nodes = ConnectFourBoard.COLUMNS * (simulations + 2);
        visits = new int[nodes];
        halfPoints = new int[nodes];
        children = new int[nodes];
    }

    /** Returns the most visited column of a live position. */
    static int bestColumn(ConnectFourBoard board, int simulations, long seed) {
        BitboardUct tree = new BitboardUct(board, simulations, seed);
        for (int simulation = 0; simulation < simulations; simulation++) {
            tree.simulate();
        }
        int best = 1;
        for (int column = 2; column <= ConnectFourBoard.COLUMNS; column++) {
            if (tree.visits[tree.children[ROOT] + column] > tree.visits[tree.children[ROOT] + best]) {
                best = column;
            }
        }
        return best;
    }

    private void simulate() {
        own = root.own();
        taken = root.taken();
        won = false;
        int depth = 0;
        do {
            path[depth + 1] = descend(path[depth]);
        } while (visits[path[++depth]] > 0 && isLive());

        int points = playOut();
        for (; depth >= 0; depth--, points = 2 - points) {
            visits[path[depth]]++;
            halfPoints[path[depth]] += points;
        }
    }

    /** Plays the best column of a node, and returns its child. */
    private int descend(int node) {
        if (children[node] == 0) {
            children[node] = nextOffset;
            nextOffset += ConnectFourBoard.COLUMNS;
        }
        int offset = children[node];
        float bonus = (float) Math.sqrt(8 * Math.log(visits[node] + 1));
        float bestScore = -1;
        int best = 0;
        for (int column = 1; column <= ConnectFourBoard.COLUMNS; column++) {
            if (ConnectFourBoard.landingCell(taken, column) != 0) {
                int count = visits[offset + column];
                if (count == 0) {
                    best = column;
                    break;
                }
                float score = (halfPoints[offset + column] + bonus * (float) Math.sqrt(count)) / count;
                if (score > bestScore) {
                    bestScore = score;
                    best = column;
                }
            }
        }
        place(ConnectFourBoard.landingCell(taken, best));
        return offset + best;
    }

    /** Finishes the game at random, and returns the half points of the player who had just moved. */
    private int playOut() {
        int points = 2;
        while (isLive()) {
            place(ConnectFourBoard.randomLandingCell(taken, rng));
            points = 2 - points;
        }
        return won ? points : 1;
    }

    private void place(long disc) {
        won = ConnectFourBoard.hasFour(own | disc);
        own ^= taken;
        taken |= disc;
    }

    private boolean isLive() {
        return !won && taken != ConnectFourBoard.FULL;
    }
}
