package dev.mcts.continuous.internal.memory;

import java.util.Arrays;

/** The steps of the running simulation. */
final class Trail {
    private int[] actions = new int[16];
    private int[] players = new int[actions.length];
    private double[] rewards = new double[actions.length];
    private double[] bestMeans = new double[actions.length];
    private int length;

    void clear() {
        length = 0;
    }

    /** Appends a step. {@code bestMean} is what the memory expected of best play from its state, or NaN. */
    void add(int player, int action, double reward, double bestMean) {
        if (length == actions.length) {
            grow();
        }
        players[length] = player;
        actions[length] = action;
        rewards[length] = reward;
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

    private void grow() {
        actions = Arrays.copyOf(actions, 2 * length);
        players = Arrays.copyOf(players, 2 * length);
        rewards = Arrays.copyOf(rewards, 2 * length);
        bestMeans = Arrays.copyOf(bestMeans, 2 * length);
    }
}
