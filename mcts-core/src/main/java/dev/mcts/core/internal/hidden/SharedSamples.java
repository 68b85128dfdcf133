package dev.mcts.core.internal.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One thread's samples of the root's view. Every action meets the same one on its first visit, and so on, which takes the
 * luck of the deal out of their differences and saves most of the dealing.
 */
final class SharedSamples<S, A> {
    /** An action that has fallen further behind gets samples of its own. */
    private static final int KEPT = 1_024;

    private final ViewedGame<S, ?, A> game;
    private final UniformRandomProvider rng;
    private final List<Percept<S, A>> samples = new ArrayList<>();
    private int[] visits = new int[16];
    private @Nullable Percept<S, A> root;

    SharedSamples(ViewedGame<S, ?, A> game, UniformRandomProvider rng) {
        this.game = game;
        this.rng = rng;
    }

    /** Returns the sample for an action that has had so many visits. */
    @SuppressWarnings("ReferenceEquality") // Each search has a root of its own.
    Percept<S, A> get(Percept<S, A> asked, int visit) {
        if (asked != root) {
            root = asked;
            samples.clear();
        }
        int place = visit % KEPT;
        if (place < samples.size() && visits[place] == visit) {
            return samples.get(place);
        }
        Percept<S, A> sample = game.resample(asked, rng);
        if (place >= visits.length) {
            visits = Arrays.copyOf(visits, KEPT);
        }
        while (samples.size() <= place) {
            visits[samples.size()] = -1;
            samples.add(sample);
        }
        if (visit > visits[place]) {
            visits[place] = visit;
            samples.set(place, sample);
        }
        return sample;
    }
}
