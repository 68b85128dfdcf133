package dev.mcts.go.internal.feature;

import java.util.List;

/** A strength for each feature. A move is chosen in proportion to the product of its team's. Immutable. */
public final class Model {
    private final List<Group> groups;
    private final double[][] strengths;

    /** Takes over the strengths, by group and feature. That of having none is 1. */
    public Model(List<Group> groups, double[][] strengths) {
        this.groups = groups;
        this.strengths = strengths;
    }

    public List<Group> groups() {
        return groups;
    }

    public double strength(int group, int feature) {
        return strengths[group][feature];
    }

    public double strength(int[] team) {
        double product = 1;
        for (int group = 0; group < team.length; group++) {
            product *= strengths[group][team[group]];
        }
        return product;
    }
}
