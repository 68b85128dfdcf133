package dev.mcts.api;

import dev.mcts.api.internal.Copies;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Makes a {@link Game} of a class that is played by changing it. Say how to copy it and how to make a move; the other
 * methods just forward to it.
 *
 * <pre>{@code
 * class Rules implements MutableGame<Board, Move> {
 *     public Board copy(Board board) { return new Board(board); }
 *     public void play(Board board, Move move) { board.make(move); }
 *     public List<Move> actions(Board board) { return board.legalMoves(); }
 *     public int player(Board board) { return board.turn(); }
 *     public boolean isTerminal(Board board) { return board.isOver(); }
 *     public double payoff(Board board, int player) { return board.score(player); }
 * }
 * }</pre>
 *
 * <p>Pass the live board to {@link Planner#search}: moves are only ever made on copies, and a playout copies once. The
 * board needs no {@code equals}: UCT keeps a copy, and finds the next position by its {@link #key} or by
 * {@link Planner#played}. With several threads even a method that changes it and changes it back must work on a copy.
 *
 * @param <S> the mutable board
 * @param <A> the action; one listed for a board is also played on its copies, so it must name squares or pieces
 *     rather than refer to the board's own objects
 */
public interface MutableGame<S, A> extends Game<S, A>, MutableStates<S> {
    /** Makes a legal move, changing the board. */
    void play(S state, A action);

    /**
     * Makes the move on a copy.
     *
     * @throws ModelException if {@link #copy} returns null or its argument
     */
    @Override
    default S next(S state, A action) {
        S next = Copies.of(this, state);
        play(next, action);
        return next;
    }

    /**
     * Makes random moves on one copy, giving up after 10,000.
     *
     * @throws ModelException if {@link #copy} returns null or its argument
     */
    @Override
    default S playout(S state, UniformRandomProvider rng) {
        S current = Copies.of(this, state);
        for (int played = 0; played < Playouts.LIMIT && !isTerminal(current); played++) {
            A action = randomAction(current, rng);
            if (action == null) {
                throw Playouts.nullRandomAction(current);
            }
            play(current, action);
        }
        return current;
    }

    /** Returns false: the caller changes the board between searches, so planners must copy what they remember. */
    @Override
    default boolean hasValueStates() {
        return false;
    }
}
