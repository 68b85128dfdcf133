package dev.mcts.go.internal.feature;

import java.util.List;

/**
 * Features of which a move has at most one. They are numbered from 1 in the order of their names, and 0 is none.
 *
 * @param name what the weights file calls the group
 * @param features what it calls each feature
 */
public record Group(String name, List<String> features) {
    static final int NONE = 0;

    /** Returns a group whose features' names are the words of a text. */
    static Group of(String name, String features) {
        return new Group(name, List.of(features.split(" ", -1)));
    }

    /** Returns the length of an array with an entry for each feature and for none. */
    public int length() {
        return features.size() + 1;
    }
}
