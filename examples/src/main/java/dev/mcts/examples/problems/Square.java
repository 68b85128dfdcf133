package dev.mcts.examples.problems;

/** A square, counted from 0 at the top left, which prints as a1. */
public record Square(int column, int row) {
    @Override
    public String toString() {
        return (char) ('a' + column) + Integer.toString(row + 1);
    }
}
