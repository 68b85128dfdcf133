package dev.mcts.curling;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A candidate shot, such as "hit their best stone, cw". It holds no coordinates, so it means the same in similar
 * positions, and {@link Curling#solve} turns it into a {@link Shot} for one of them. There are 42, each a single object.
 */
public final class Intent {
    static final List<Intent> ALL = Arrays.stream(CandidateShot.values())
            .flatMap(play -> Arrays.stream(Turn.values()).map(turn -> new Intent(play, turn)))
            .toList();

    final CandidateShot play;
    private final Turn turn;

    private Intent(CandidateShot play, Turn turn) {
        this.play = play;
        this.turn = turn;
    }

    /** Returns which way the stone is to spin. */
    public Turn turn() {
        return turn;
    }

    /** Returns what the shot is meant to do, for people to read. The wording may change. */
    @Override
    public String toString() {
        return play.description() + ", " + turn.name().toLowerCase(Locale.ROOT);
    }
}
