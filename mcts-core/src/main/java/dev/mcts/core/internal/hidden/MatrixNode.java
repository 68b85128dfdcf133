package dev.mcts.core.internal.hidden;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One state of a simultaneous game: each player's regrets, and the mean returns of the joint actions that were met (Lanctot,
 * Lisý and Winands, 2014). Threads share it.
 */
final class MatrixNode<A> {
    /** With no more joint actions, a player learns against the others' whole mixes, and not only against what they drew. */
    private static final int FEW_JOINT_ACTIONS = 256;

    private static final class Joint {
        final int[] choices;
        final double[] means;
        long visits;

        Joint(int[] choices) {
            this.choices = choices;
            means = new double[choices.length];
        }
    }

    private final List<Regrets<A>> players;
    private final Map<Long, Joint> joints = new LinkedHashMap<>();
    /** Keys may wrap around. Strides are odd, so that every player's choice still counts. */
    private final long[] strides;

    private final boolean isSmall;
    private long visits;
    /** The number of the last search that came here. */
    long lastSearch;

    MatrixNode(List<List<A>> actions) {
        players = actions.stream().map(Regrets::new).collect(toUnmodifiableList());
        strides = new long[players.size()];
        double combinations = 1;
        for (int player = 0; player < strides.length; player++) {
            strides[player] = player == 0
                    ? 1
                    : strides[player - 1] * (players.get(player - 1).size() | 1);
            combinations *= players.get(player).size();
        }
        isSmall = combinations <= FEW_JOINT_ACTIONS;
    }

    Regrets<A> regrets(int player) {
        return players.get(player);
    }

    /** Returns the nodes that it counts as: itself, each action and each joint action that was met. */
    int size() {
        return 1 + players.stream().mapToInt(Regrets::size).sum() + joints.size();
    }

    /** Returns each player's choice, of which a share that fades is uniform. */
    synchronized int[] draw(long search, UniformRandomProvider rng) {
        lastSearch = search;
        double uniformShare = 1 / StrictMath.cbrt(visits + 1.0);
        int[] choices = new int[players.size()];
        for (int player = 0; player < choices.length; player++) {
            choices[player] = players.get(player).draw(uniformShare, rng);
        }
        return choices;
    }

    List<A> actions(int[] choices) {
        return OpenProblems.jointAction(
                choices.length, player -> players.get(player).actions.get(choices[player]));
    }

    /** Learns from the returns that followed a joint action, and replaces them by the worth of the players' mixes. */
    synchronized void learn(int[] choices, double[] returns, NodeTable<?, ?> room) {
        visits++;
        long key = 0;
        for (int player = 0; player < choices.length; player++) {
            key += strides[player] * choices[player];
        }
        Joint joint = joints.get(key);
        if (joint == null && room.reserve(1)) {
            joint = new Joint(choices);
            joints.put(key, joint);
        }
        if (joint != null) {
            // Later visits weigh more, since play below has improved.
            double share = 2.0 / (++joint.visits + 1);
            for (int player = 0; player < choices.length; player++) {
                joint.means[player] += share * (returns[player] - joint.means[player]);
            }
        }
        for (int player = 0; player < choices.length; player++) {
            Regrets<A> own = players.get(player);
            double[] worths = new double[own.size()];
            Arrays.fill(worths, returns[player]);
            if (isSmall) {
                againstMixes(player, returns[player], worths);
            } else {
                againstChoices(player, key - strides[player] * choices[player], worths);
            }
            own.count(choices[player]);
            for (int action = 0; action < worths.length; action++) {
                double known = Double.isNaN(own.values[action]) ? worths[action] : own.values[action];
                own.values[action] = known + 2.0 / (visits + 1) * (worths[action] - known);
            }
            returns[player] = own.learn(worths, 1, 0);
            own.addMixToAverage((double) visits);
        }
    }

    /** A joint action that was never met stays at the simulation's result. */
    private void againstMixes(int player, double result, double[] worths) {
        for (Joint joint : joints.values()) {
            double chance = 1;
            for (int other = 0; other < strides.length; other++) {
                chance *= other == player ? 1 : players.get(other).chance(joint.choices[other]);
            }
            worths[joint.choices[player]] += chance * (joint.means[player] - result);
        }
    }

    private void againstChoices(int player, long othersKey, double[] worths) {
        for (int action = 0; action < worths.length; action++) {
            Joint joint = joints.get(othersKey + strides[player] * action);
            worths[action] = joint == null ? worths[action] : joint.means[player];
        }
    }
}
