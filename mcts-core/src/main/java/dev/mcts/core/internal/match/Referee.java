package dev.mcts.core.internal.match;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.ModelException;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.internal.ObjectGraph;
import dev.mcts.core.internal.match.Episode.Agent;
import dev.mcts.core.internal.match.Episode.Choice;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Runs games of any kind. A game is an {@link Episode} whose one agent asks whoever has to move.
 *
 * @param <S> the true state
 * @param <R> what a player is shown of it
 * @param <A> a player's action
 * @param <M> what moves the game on: one action, or one from each player
 */
public final class Referee<S, R, A, M> {
    private static final int MOST_OPENINGS = 1_000;

    /** What one seat has spent on its moves. */
    public static final class Effort {
        public long moves;
        public long simulations;
        public long nanos;
    }

    /** A game that has been played. One that was cut off has no payoffs. */
    public record Outcome<S>(S end, List<Double> payoffs, List<Effort> efforts) {}

    private interface Question<R, A> {
        A ask(int seat, R shown, ActionSpace<A> legal);
    }

    private interface Turn<S, R, A, M> {
        M take(Simulator<S, M> game, S state, Question<R, A> players);
    }

    private final Simulator<S, M> game;
    private final Turn<S, R, A, M> turn;

    private Referee(Simulator<S, M> game, Turn<S, R, A, M> turn) {
        this.game = game;
        this.turn = turn;
    }

    public static <S, A> Referee<S, S, A, A> ofOpen(Simulator<S, A> game) {
        return ofTurns(game, (state, seat) -> state);
    }

    public static <S, V, A> Referee<S, V, A, A> ofHidden(HiddenGame<S, V, A> game) {
        return ofTurns(Simulator.ofHiddenGame(game), game::view);
    }

    /** Takes the game also as one whose actions are everyone's together. */
    public static <S, A> Referee<S, Seat<S>, A, List<A>> ofSimultaneous(
            SimultaneousGame<S, A> game, Simulator<S, List<A>> joint) {
        return new Referee<>(
                joint,
                (own, state, players) -> IntStream.range(0, own.players())
                        .mapToObj(seat ->
                                players.ask(seat, new Seat<>(state, seat), ActionSpace.of(game.actions(state, seat))))
                        .collect(Collectors.toUnmodifiableList()));
    }

    private static <S, R, A> Referee<S, R, A, A> ofTurns(Simulator<S, A> game, BiFunction<S, Integer, R> shown) {
        return new Referee<>(game, (own, state, players) -> {
            int seat = own.player(state);
            return players.ask(seat, shown.apply(state, seat), own.actions(state));
        });
    }

    public int seats() {
        return game.players();
    }

    /** Draws a start and makes so many random moves, and again if the game is then over. */
    public S opening(Function<UniformRandomProvider, ? extends S> starts, int moves, UniformRandomProvider rng) {
        Simulator<S, M> own = game.fork();
        for (int tries = 0; tries < MOST_OPENINGS; tries++) {
            S state = requireNonNull(starts.apply(rng), "start");
            for (int move = 0; move < moves && !own.isTerminal(state); move++) {
                state = own.step(state, own.randomAction(state, rng), rng);
            }
            if (!own.isTerminal(state)) {
                return state;
            }
        }
        throw new IllegalArgumentException("the game is over after its start and an opening of " + moves + " moves, in "
                + MOST_OPENINGS + " tries");
    }

    /** Plays one game with an agent in each seat. */
    public Outcome<S> play(
            S start, List<Agent<R, A>> agents, int maxMoves, UniformRandomProvider world, LongSupplier ticker) {
        Simulator<S, M> own = game.fork();
        List<Effort> efforts = agents.stream().map(agent -> new Effort()).collect(Collectors.toUnmodifiableList());
        Question<R, A> players = (seat, shown, legal) -> {
            Effort effort = efforts.get(seat);
            long began = ticker.getAsLong();
            Choice<A> choice = agents.get(seat).choose(shown, (int) effort.moves++);
            effort.nanos += ticker.getAsLong() - began;
            effort.simulations += choice.simulations();
            return checked(choice.action(), legal, shown);
        };
        List<S> latest = new ArrayList<>(List.of(start));
        Course.Transition<S, M> moves = (state, move, rng) -> {
            latest.set(0, own.step(state, move, rng));
            return latest.get(0);
        };
        Episode episode = Episode.play(
                Course.ofMdp(new Course.Turns<>(own::actions, moves, own::isTerminal), start),
                (state, step) -> new Choice<>(turn.take(own, state, players), 0),
                maxMoves,
                world,
                () -> 0);
        S end = latest.get(0);
        List<Double> payoffs = IntStream.range(0, episode.cutOff() ? 0 : seats())
                .mapToObj(seat -> own.payoff(end, seat))
                .collect(Collectors.toUnmodifiableList());
        return new Outcome<>(end, payoffs, efforts);
    }

    /** An illegal move would win in silence. */
    private static <A> A checked(A action, ActionSpace<A> legal, Object shown) {
        if (legal.isFinite()
                && !legal.listed().contains(action)
                && legal.listed().stream().noneMatch(other -> ObjectGraph.haveSameContents(action, other))) {
            throw ModelException.of("policy", "chose " + action + ", which is not among the legal actions.", shown);
        }
        return action;
    }
}
