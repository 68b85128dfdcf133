package dev.mcts.curling;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Policy;
import dev.mcts.api.StochasticGame;
import dev.mcts.core.spi.Rollout;
import dev.mcts.curling.internal.physics.Aim;
import dev.mcts.curling.internal.physics.Body;
import dev.mcts.curling.internal.physics.EventSimulator;
import dev.mcts.curling.internal.physics.Tracer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One end of curling. Player 0 throws first and player 1 has the hammer. The actions are {@link Intent}s, which the
 * transition solves, perturbs and simulates. Immutable, so threads can share it.
 *
 * <pre>{@code
 * Curling game = Curling.STANDARD;
 * Intent intent = CurlingPlanners.stateTree(game, 42).search(position, Budget.simulations(10_000)).action();
 * Shot shot = game.solve(position, intent);
 * }</pre>
 *
 * <p>Every method that plays from a position throws {@link IllegalArgumentException} if the end is over, or if a stone
 * lies over a side line.
 */
public final class Curling implements StochasticGame<Position, Intent> {
    /** The default settings, played for points. */
    public static final Curling STANDARD = builder().build();

    final ShotRules rules;
    final Payoffs payoffs;
    private final List<Noise> noises;

    private Curling(ShotRules rules, List<Noise> noises, Payoffs payoffs) {
        this.rules = rules;
        this.noises = noises;
        this.payoffs = payoffs;
    }

    /** Starts from the default settings. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Returns this end as part of a game. A payoff is then the chance of winning the game, scaled to mean 0 and
     * deviation 1 over the usual scores of an end; or still the points, if the result is all but settled.
     *
     * @throws IllegalArgumentException if the game is over
     */
    public Curling toWin(Scoreboard board) {
        board.requireLive();
        return new Curling(rules, noises, Payoffs.forWinning(board));
    }

    /** Returns the distance between the side lines, in metres. */
    public double sheetWidth() {
        return rules.sheetWidth();
    }

    /**
     * Returns the noise of whoever throws a shot.
     *
     * @throws IllegalArgumentException if the shot is not from 0 to 15
     */
    public Noise noise(int shot) {
        return noises.get(checkedShot(shot));
    }

    /**
     * Checks that a shot can be played from a position on this sheet.
     *
     * @throws IllegalArgumentException if the end is over, or a stone lies over a side line
     */
    public void requirePlayable(Position position) {
        rules.playable(position);
    }

    @Override
    public int player(Position position) {
        return position.layout.mover();
    }

    /** Returns 8 to 42 intents, those that the {@linkplain #policy() policy} likes best first. */
    @Override
    public ActionSpace<Intent> actions(Position position) {
        return CandidateIntents.of(rules.playable(position), rules);
    }

    @Override
    public Position next(Position position, Intent intent, UniformRandomProvider rng) {
        Body release = release(position, intent);
        noise(position.shot()).perturb(release, rng);
        return play(position.layout, release, null).position();
    }

    @Override
    public boolean isTerminal(Position position) {
        return position.isOver();
    }

    /** Returns the points scored, negative if the other player scored, unless this game came from {@link #toWin}. */
    @Override
    public double payoff(Position position, int player) {
        return payoffs.of(position.score(), player);
    }

    @Override
    public double minPayoff() {
        return -maxPayoff();
    }

    @Override
    public double maxPayoff() {
        return payoffs.bound();
    }

    /**
     * Returns the shot that carries out an intent if it is thrown exactly and nothing is in its way.
     *
     * @throws IllegalArgumentException if the position does not offer the intent
     */
    public Shot solve(Position position, Intent intent) {
        Body release = release(position, intent);
        noise(position.shot()).cap(release);
        return Shot.of(release);
    }

    /** Plays a shot exactly as given, without noise. */
    public ShotResult execute(Position position, Shot shot) {
        return play(rules.playable(position), shot.release(), null);
    }

    /**
     * Returns the path of each stone that an exact shot moves, in the order of their slots. A path has about 20 points
     * a second, and ends where the stone stops or goes out of bounds.
     */
    public List<List<Stone>> paths(Position position, Shot shot) {
        Map<Integer, List<Stone>> paths = new TreeMap<>();
        play(
                rules.playable(position),
                shot.release(),
                (slot, x, y) ->
                        paths.computeIfAbsent(slot, unused -> new ArrayList<>()).add(new Stone(slot, x, y)));
        return paths.values().stream().map(List::copyOf).toList();
    }

    /** Returns the quick rule of thumb that playouts follow: mostly hit when behind, and draw otherwise. */
    public Policy<Position, Intent> policy() {
        return (position, rng) -> CandidateIntents.draw(rules.playable(position), rules, rng);
    }

    /** Returns a rollout of the policy that allocates nothing and serves one thread, for {@code rolloutFactory}. */
    public Rollout<Position> newRollout() {
        return new PolicyRollout(this);
    }

    private Body release(Position position, Intent intent) {
        MutablePosition layout = rules.playable(position);
        if (!intent.play.isOffered(layout, HouseControl.of(layout), rules.protectedStones(layout))) {
            throw new IllegalArgumentException("\"" + intent + "\" is not offered in " + position);
        }
        return intent.play.solve(layout, intent.turn().sign(), new Aim());
    }

    private ShotResult play(MutablePosition before, Body release, @Nullable Tracer tracer) {
        var after = new MutablePosition();
        boolean foul = rules.play(before, release, new EventSimulator(sheetWidth(), tracer), after);
        return new ShotResult(new Position(after), foul);
    }

    private static int checkedShot(int shot) {
        Scoreboard.requireRange("shot", shot, 0, Position.SHOTS - 1);
        return shot;
    }

    /** The settings of a game. */
    public static final class Builder {
        private static final double MIN_WIDTH = 1;
        private static final double MAX_WIDTH = 20;

        private final Noise[] noises = new Noise[Position.SHOTS];
        private double sheetWidth = 4.75;
        private boolean fiveRockRule = true;

        private Builder() {
            Arrays.fill(noises, Noise.STANDARD);
        }

        /**
         * Sets the distance between the side lines, in metres. The default is 4.75.
         *
         * @throws IllegalArgumentException if it is not from 1 to 20
         */
        public Builder sheetWidth(double metres) {
            if (!(metres >= MIN_WIDTH && metres <= MAX_WIDTH)) {
                throw new IllegalArgumentException(
                        "sheetWidth must be from " + MIN_WIDTH + " to " + MAX_WIDTH + ", but was " + metres);
            }
            sheetWidth = metres;
            return this;
        }

        /** Sets whether opposing guards are protected for five shots, the default, or for four. */
        public Builder fiveRockRule(boolean on) {
            fiveRockRule = on;
            return this;
        }

        /** Sets the noise of every shot. The default is {@link Noise#STANDARD}. */
        public Builder noise(Noise noise) {
            Arrays.fill(noises, requireNonNull(noise, "noise"));
            return this;
        }

        /**
         * Sets the noise of one shot, for throwers of different skill.
         *
         * @throws IllegalArgumentException if the shot is not from 0 to 15
         */
        public Builder noise(int shot, Noise noise) {
            noises[checkedShot(shot)] = requireNonNull(noise, "noise");
            return this;
        }

        /** Returns the game, played for points. */
        public Curling build() {
            return new Curling(new ShotRules(sheetWidth, fiveRockRule ? 5 : 4), List.of(noises), Payoffs.POINTS);
        }
    }
}
