package dev.mcts.go.internal.training;

/** Choices among teams of features, stored by group so that a pass over one group reads one array. */
final class Contests {
    private final char[][] features;
    private final int[] starts;
    private int count;
    private int teams;

    /** Makes room for so many contests, with so many teams in all. */
    Contests(int groups, int mostContests, int mostTeams) {
        features = new char[groups][mostTeams];
        starts = new int[mostContests + 1];
    }

    /** Adds a team to the open contest. The first is the winner. */
    void add(int[] team) {
        for (int group = 0; group < features.length; group++) {
            features[group][teams] = (char) team[group];
        }
        teams++;
    }

    void close() {
        starts[++count] = teams;
    }

    int count() {
        return count;
    }

    /** Returns the index of a contest's winner, or for {@link #count()} the number of teams. */
    int start(int contest) {
        return starts[contest];
    }

    /** Returns each team's feature from a group. The array must not be written to. */
    char[] features(int group) {
        return features[group];
    }
}
