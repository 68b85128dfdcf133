package dev.mcts.core.internal.match;

import java.util.ArrayList;
import java.util.List;

/** Who sits where in the games of one round, so that every contender has every seat equally often. */
public final class Seatings {
    private static final int MOST_GAMES = 10_000;

    private Seatings() {}

    /**
     * Returns each game's contender for each seat. Contenders who are too few take several seats in turn, and of too many
     * every group plays.
     */
    public static List<int[]> of(int contenders, int seats) {
        List<int[]> games = new ArrayList<>();
        addGroups(new int[Math.min(contenders, seats)], 0, contenders, seats, games);
        return games;
    }

    private static void addGroups(int[] group, int chosen, int contenders, int seats, List<int[]> games) {
        if (chosen == group.length) {
            addRotations(group, seats, games);
            return;
        }
        for (int next = chosen == 0 ? 0 : group[chosen - 1] + 1; next + group.length - chosen <= contenders; next++) {
            group[chosen] = next;
            addGroups(group, chosen + 1, contenders, seats, games);
        }
    }

    private static void addRotations(int[] group, int seats, List<int[]> games) {
        if (games.size() >= MOST_GAMES) {
            throw new IllegalArgumentException("so many contenders need more than " + MOST_GAMES + " games a round");
        }
        for (int shift = 0; shift < group.length; shift++) {
            int[] game = new int[seats];
            for (int seat = 0; seat < seats; seat++) {
                game[seat] = group[(seat + shift) % group.length];
            }
            games.add(game);
        }
    }
}
