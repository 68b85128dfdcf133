package dev.mcts.curling;

import java.util.OptionalInt;

/** A game between ends: the totals of teams 0 and 1, the end to be played, and who has its hammer. Immutable. */
public final class Scoreboard {
    /** A game that is still tied after this many ends, extra ones included, is a draw. */
    public static final int MAX_ENDS = 255;

    static final int MAX_POINTS = Position.SHOTS / 2;

    private final int ends;
    private final int end;
    private final int hammer;
    private final int total0;
    private final int total1;

    private Scoreboard(int ends, int end, int hammer, int total0, int total1) {
        this.ends = ends;
        this.end = end;
        this.hammer = hammer;
        this.total0 = total0;
        this.total1 = total1;
    }

    /**
     * Returns the start of a game of so many regular ends. Team 1 has the hammer.
     *
     * @throws IllegalArgumentException if {@code ends} is not from 1 to 255
     */
    public static Scoreboard start(int ends) {
        return of(ends, 0, 1, 0, 0);
    }

    /**
     * Returns a game under way.
     *
     * @param ends the number of regular ends, from 1 to 255
     * @param end the end to be played, counted from 0
     * @param hammer the team with the hammer, 0 or 1
     * @throws IllegalArgumentException if a number is out of range, or the totals could not have been scored by now
     */
    public static Scoreboard of(int ends, int end, int hammer, int total0, int total1) {
        requireRange("ends", ends, 1, MAX_ENDS);
        requireRange("end", end, 0, MAX_ENDS);
        requireRange("hammer", hammer, 0, 1);
        requireRange("team 0's total", total0, 0, MAX_POINTS * end);
        requireRange("team 1's total", total1, 0, MAX_POINTS * end - total0);
        return new Scoreboard(ends, end, hammer, total0, total1);
    }

    /**
     * Returns the game after this end. A team that scores gives up the hammer, and after a blank it stays.
     *
     * @param points for the team with the hammer, as {@link Position#score()} gives them
     * @throws IllegalArgumentException if the game is over, or the points are not from -8 to 8
     */
    public Scoreboard after(int points) {
        requireLive();
        requireRange("points", points, -MAX_POINTS, MAX_POINTS);
        int forTeam0 = hammer == 0 ? points : -points;
        return new Scoreboard(
                ends,
                end + 1,
                points > 0 ? 1 - hammer : hammer,
                total0 + Math.max(0, forTeam0),
                total1 + Math.max(0, -forTeam0));
    }

    /** Returns the number of regular ends. A tie goes to extra ones. */
    public int ends() {
        return ends;
    }

    /** Returns the end to be played, counted from 0. */
    public int end() {
        return end;
    }

    /** Returns the team with the hammer. */
    public int hammer() {
        return hammer;
    }

    /**
     * Returns a team's points so far.
     *
     * @throws IllegalArgumentException if the team is not 0 or 1
     */
    public int total(int team) {
        requireRange("team", team, 0, 1);
        return team == 0 ? total0 : total1;
    }

    /** Returns whether no more ends are played. */
    public boolean isOver() {
        return end == MAX_ENDS || (end >= ends && total0 != total1);
    }

    /** Returns the team that has won, or nothing if the game is drawn or not over. */
    public OptionalInt winner() {
        return isOver() && total0 != total1 ? OptionalInt.of(total0 > total1 ? 0 : 1) : OptionalInt.empty();
    }

    void requireLive() {
        if (isOver()) {
            throw new IllegalArgumentException("the game is over: " + this);
        }
    }

    static void requireRange(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", but was " + value);
        }
    }

    @Override
    public String toString() {
        return total0 + "-" + total1 + " after " + end + " of " + ends + " ends, hammer with team " + hammer;
    }
}
