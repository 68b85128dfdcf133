package dev.mcts.core;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.core.internal.match.Episode;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * What each contender earned in the same {@link Episodes}. Immutable, and prints as a table. Every method that takes a
 * name throws {@link IllegalArgumentException} if no contender has it.
 */
public final class Comparison {
    private final Map<String, List<Episode>> played;

    Comparison(Map<String, List<Episode>> played) {
        this.played = new LinkedHashMap<>(played);
    }

    /** Returns the contenders' names, in the order they were added. */
    public List<String> names() {
        return List.copyOf(played.keySet());
    }

    /** Returns a new array of a contender's discounted returns, one for each episode. */
    public double[] returns(String name) {
        return episodes(name).stream().mapToDouble(Episode::discountedReturn).toArray();
    }

    /** Returns a contender's mean return, with its interval. */
    public Estimate meanReturn(String name) {
        return Estimate.of(returns(name));
    }

    /**
     * Returns how much more {@code name} earned than {@code baseline}. The two met the same starts and the same chance,
     * so this is often much sharper than their separate intervals. If its interval covers 0, the episodes did not tell
     * them apart.
     */
    public Estimate difference(String name, String baseline) {
        double[] gains = returns(name);
        double[] baselines = returns(baseline);
        Arrays.setAll(gains, episode -> gains[episode] - baselines[episode]);
        return Estimate.of(gains);
    }

    /** Returns the mean number of simulations behind one of a contender's actions. */
    public double simulationsPerStep(String name) {
        return perStep(name, Episode::simulations);
    }

    /** Returns the mean time that a contender took to choose an action. No seed fixes it. */
    public Duration timePerStep(String name) {
        return Duration.ofNanos(Math.round(perStep(name, Episode::nanos)));
    }

    /** Returns how many of a contender's episodes were still live at {@link Episodes#maxSteps}. */
    public int cutOffs(String name) {
        return (int) episodes(name).stream().filter(Episode::cutOff).count();
    }

    @Override
    public String toString() {
        List<String> names = names();
        List<String> labels =
                names.stream().map(name -> name.replaceAll("\\R|\\t", " ")).collect(toUnmodifiableList());
        List<String> means =
                names.stream().map(name -> meanReturn(name).toString()).collect(toUnmodifiableList());
        String layout = "\n  %-" + widest(labels) + "s  %" + widest(means) + "s  %,10.0f simulations, %8.3f ms a step";
        int count = episodes(names.get(0)).size();
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT, "Mean return of %,d episode%s, with its 95%% interval", count, count == 1 ? "" : "s"));
        for (int row = 0; row < names.size(); row++) {
            String name = names.get(row);
            double millis = perStep(name, Episode::nanos) / 1e6;
            table.append(String.format(
                    Locale.ROOT, layout, labels.get(row), means.get(row), simulationsPerStep(name), millis));
            if (cutOffs(name) > 0) {
                table.append(" (").append(cutOffs(name)).append(" cut off)");
            }
        }
        return table.toString();
    }

    private double perStep(String name, ToLongFunction<Episode> quantity) {
        long steps = episodes(name).stream().mapToLong(Episode::steps).sum();
        return (double) episodes(name).stream().mapToLong(quantity).sum() / Math.max(1, steps);
    }

    private List<Episode> episodes(String name) {
        List<Episode> episodes = played.get(name);
        if (episodes == null) {
            throw new IllegalArgumentException("name must be one of " + names() + ", but was " + name);
        }
        return episodes;
    }

    private static int widest(List<String> texts) {
        return texts.stream().mapToInt(String::length).reduce(1, Math::max);
    }
}
