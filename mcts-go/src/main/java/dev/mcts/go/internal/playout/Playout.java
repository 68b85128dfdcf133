package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.PASS;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Points;

/** A policy with its scratch board: load the board, {@link #run}, and read the end off it. For one thread. */
public abstract class Playout {
    /** Simple ko allows long cycles, so a playout ends after this many moves for each point. */
    private static final int MOVES_PER_POINT = 3;

    final Board board = Board.scratch();
    final Dice dice = new Dice();
    private final char[] moves = new char[MOVES_PER_POINT * Points.MAX_SIZE * Points.MAX_SIZE];

    Playout() {}

    public final Board board() {
        return board;
    }

    /** Plays until both sides pass or a limit is reached, and returns the number of moves. */
    public final int run(long seed, int limit) {
        return run(seed, limit, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Also stops once Black's lead in stones is outside two bounds. */
    public final int run(long seed, int limit, int leastLead, int mostLead) {
        dice.seed(seed);
        start();
        int most = Math.min(limit, MOVES_PER_POINT * board.size() * board.size());
        int length = 0;
        int previous = -1;
        while (length < most) {
            int move = choose();
            board.play(move);
            played();
            moves[length++] = (char) move;
            if ((move | previous) == PASS || board.blackLead() < leastLead || board.blackLead() > mostLead) {
                break;
            }
            previous = move;
        }
        return length;
    }

    /** Returns a move of the last run. Colours alternate. */
    public final int move(int index) {
        return moves[index];
    }

    /** Reads what the policy tracks off a newly loaded board. */
    void start() {}

    abstract int choose();

    /** Brings what the policy tracks up to date with the board's last move. */
    void played() {}
}
