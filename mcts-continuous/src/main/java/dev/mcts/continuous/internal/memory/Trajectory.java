package dev.mcts.continuous.internal.memory;

import java.util.Arrays;

/** The steps of the running simulation. */
final class Trajectory {
    private int[] actions = new int[16];
    private int[] players = new int[actions.length];
    private double[] rewards = new double[actions.length];
    private double[] bestMeans = new double[actions.length];
    private boolean[] explored = new boolean[actions.length];
    private int length;

    void clear() {
        length = 0;
    }

    /** Appends a step. {@code bestMean} is what the memory expected of best play from its state, or NaN. */
    void add(int player, int action, double reward, double bestMean, boolean explores) {
        if (length == actions.length) {
            grow();
        }
        players[length] = player;
        actions[length] = action;
        rewards[length] = reward;
        explored[length] = explores;
        bestMeans[length++] = bestMean;
    }

    int length() {
        return length;
    }

    int player(int step) {
        return players[step];
    }

    int action(int step) {
        return actions[step];
    }

    double reward(int step) {
        return rewards[step];
    }

    double bestMean(int step) {
        return bestMeans[step];
    }

    /** Returns whether a step took another action than the one with the best mean. */
    boolean explores(int step) {
        return explored[step];
    }

    private void grow() {
        explored = Arrays.copyOf(explored, 2 * length);
        actions = Arrays.copyOf(actions, 2 * length);
        players = Arrays.copyOf(players, 2 * length);
        rewards = Arrays.copyOf(rewards, 2 * length);
        bestMeans = Arrays.copyOf(bestMeans, 2 * length);
    }
}
