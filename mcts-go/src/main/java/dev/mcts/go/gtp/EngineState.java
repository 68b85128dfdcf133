package dev.mcts.go.gtp;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.GoPlayer;
import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import dev.mcts.go.gtp.Clock.Terms;
import java.time.Duration;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What commands change: the position and the clocks. */
final class EngineState {
    private static final Budget DEFAULT_BUDGET = Budget.simulations(10_000);
    private static final Budget WARM_UP = Budget.time(Duration.ofMillis(300));

    private final GoPlayer player;
    private final @Nullable Budget budget;
    private final Duration lag;
    private Position position = Position.empty(Position.MAX_SIZE);
    private Terms terms = Terms.UNKNOWN;
    private Clock black = new Clock(terms);
    private Clock white = new Clock(terms);
    /** The rules of each new game. A record may have its own. */
    private RuleSet rules = RuleSet.CHINESE;
    /** How many stones {@code set_free_handicap} gave this game. */
    private int freeHandicap;

    private boolean isWarm;

    EngineState(GoPlayer player, @Nullable Budget budget, Duration lag, RuleSet rules) {
        setRules(rules);
        this.player = player;
        this.budget = budget;
        this.lag = lag;
    }

    GoPlayer player() {
        return player;
    }

    Position position() {
        return position;
    }

    /** Goes on to a position, keeping the tree for the planner to find it in. */
    void advanceTo(Position next) {
        position = withFreeHandicap(next);
    }

    /** Goes to a position that does not follow from the last. */
    void jumpTo(Position other) {
        position = withFreeHandicap(other);
        player.reset();
    }

    /** Goes to another game. */
    void startAt(Position start, boolean hasFreeHandicap) {
        freeHandicap = hasFreeHandicap ? start.handicap() : 0;
        jumpTo(start);
    }

    /**
     * Sabaki sends the black stones of a set-up position as a handicap, and then the white ones as moves. In a game,
     * White does not begin with two moves.
     */
    private Position withFreeHandicap(Position game) {
        if (freeHandicap == 0) {
            return game;
        }
        boolean isSetUp = game.moves().stream()
                        .limit(2)
                        .filter(move ->
                                move.color() == Color.WHITE && !move.vertex().isPass())
                        .count()
                == 2;
        return game.withHandicapCount(isSetUp ? 0 : freeHandicap);
    }

    RuleSet rules() {
        return rules;
    }

    void setRules(RuleSet rules) {
        this.rules = rules;
        position = position.withRules(rules);
    }

    void newGame(int size) {
        startAt(Position.empty(size).withKomi(position.komi()).withRules(rules), false);
        resetClocks();
    }

    void setTime(Terms terms) {
        this.terms = terms;
        resetClocks();
        if (!isWarm && !terms.isUnlimited()) {
            // No clock runs yet, so this is the time to load and compile the search.
            isWarm = true;
            player.fresh().move(Position.empty(position.size()), WARM_UP);
        }
    }

    private void resetClocks() {
        black = new Clock(terms);
        white = new Clock(terms);
    }

    Clock clock(Color color) {
        return color == Color.BLACK ? black : white;
    }

    /** Returns the budget of a move: the one that was set and the clock's, whichever ends first. */
    Budget budget(Color color) {
        int points = position.size() * position.size();
        OptionalDouble seconds = clock(color).allowance(points, points - stoneCount());
        if (seconds.isEmpty()) {
            return budget == null ? DEFAULT_BUDGET : budget;
        }
        Duration time = Duration.ofNanos((long) (Math.max(0, seconds.getAsDouble()) * 1e9))
                .minus(lag);
        Budget byClock = Budget.time(time.isNegative() ? Duration.ZERO : time);
        return budget == null ? byClock : budget.or(byClock);
    }

    int stoneCount() {
        return position.stones(Color.BLACK).size()
                + position.stones(Color.WHITE).size();
    }
}
