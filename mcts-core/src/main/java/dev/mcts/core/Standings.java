package dev.mcts.core;

import dev.mcts.core.internal.match.Referee.Effort;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;

/**
 * The results of {@link Matches}. It prints as a table. A method that takes a name throws {@link IllegalArgumentException} if
 * no contender has it.
 */
public final class Standings {
    /** One game, by seat. One that was cut off has no payoffs. */
    record Entry(List<String> seats, List<Double> payoffs, List<Effort> efforts) {}

    private record Place(Entry game, int seat) {
        String name() {
            return game.seats.get(seat);
        }

        boolean isFinished() {
            return !game.payoffs.isEmpty();
        }

        double payoff() {
            return game.payoffs.get(seat);
        }
    }

    private final List<String> names;
    private final Entry[][] rounds;

    Standings(List<String> names, Entry[][] rounds) {
        this.names = names;
        this.rounds = rounds;
    }

    /** Returns the contenders, in the order they were added. */
    public List<String> names() {
        return names;
    }

    /**
     * Returns how often a contender's payoff was above another's at the same table, with equal ones counting half. In a game
     * of one player, the others are those of the same round.
     */
    public WinRate score(String name) {
        return WinRate.ofRounds(scores(name));
    }

    /** Returns a contender's score in each round, from 0 to 1. */
    public double[] scores(String name) {
        check(name);
        return Arrays.stream(rounds).mapToDouble(round -> score(name, round)).toArray();
    }

    /**
     * Returns a contender's mean payoff in the games that were not cut off.
     *
     * @throws IllegalArgumentException if all were
     */
    public Estimate meanPayoff(String name) {
        check(name);
        return Estimate.of(Arrays.stream(rounds)
                .mapToDouble(round -> places(round).stream()
                        .filter(place -> place.name().equals(name) && place.isFinished())
                        .mapToDouble(Place::payoff)
                        .average()
                        .orElse(Double.NaN))
                .filter(Double::isFinite)
                .toArray());
    }

    /** Returns how many games were played in all. */
    public long games() {
        return (long) rounds.length * rounds[0].length;
    }

    /** Returns how many of them were cut off. */
    public long cutOffs() {
        return Arrays.stream(rounds)
                .flatMap(Arrays::stream)
                .filter(game -> game.payoffs.isEmpty())
                .count();
    }

    /** Returns a contender's mean simulations a move. */
    public double simulationsPerMove(String name) {
        return perMove(name, effort -> effort.simulations);
    }

    /** Returns a contender's mean time a move. */
    public Duration timePerMove(String name) {
        return Duration.ofNanos(Math.round(perMove(name, effort -> effort.nanos)));
    }

    @Override
    public String toString() {
        int width = names.stream().mapToInt(String::length).reduce(1, Math::max);
        StringBuilder table = new StringBuilder(String.format(Locale.ROOT, "Scores in %,d games", games()));
        if (cutOffs() > 0) {
            table.append(String.format(Locale.ROOT, ", of which %,d were cut off", cutOffs()));
        }
        for (String name : names) {
            table.append(String.format(
                    Locale.ROOT,
                    "\n  %-" + width + "s  %-38s  %,10.0f simulations, %8.3f ms a move",
                    name.replaceAll("\\R|\\t", " "),
                    score(name),
                    simulationsPerMove(name),
                    perMove(name, effort -> effort.nanos) / 1e6));
        }
        return table.toString();
    }

    private static double score(String name, Entry[] round) {
        DoubleStream.Builder points = DoubleStream.builder();
        for (Place own : places(round)) {
            if (own.name().equals(name)) {
                for (Place other : own.game.seats.size() == 1 ? places(round) : places(own.game)) {
                    if (!other.name().equals(name)) {
                        points.add(points(own, other));
                    }
                }
            }
        }
        return points.build().average().orElseThrow();
    }

    private static double points(Place own, Place other) {
        return own.isFinished() && other.isFinished() ? (1 + Math.signum(own.payoff() - other.payoff())) / 2 : 0.5;
    }

    private double perMove(String name, ToLongFunction<Effort> quantity) {
        check(name);
        double total = 0;
        long moves = 0;
        for (Entry[] round : rounds) {
            for (Place place : places(round)) {
                if (place.name().equals(name)) {
                    total += (double) quantity.applyAsLong(place.game.efforts.get(place.seat));
                    moves += place.game.efforts.get(place.seat).moves;
                }
            }
        }
        return total / (double) Math.max(1, moves);
    }

    private static List<Place> places(Entry... games) {
        List<Place> places = new ArrayList<>();
        for (Entry game : games) {
            for (int seat = 0; seat < game.seats.size(); seat++) {
                places.add(new Place(game, seat));
            }
        }
        return places;
    }

    private void check(String name) {
        if (!names.contains(name)) {
            throw new IllegalArgumentException("name must be one of " + names + ", but was " + name);
        }
    }
}
