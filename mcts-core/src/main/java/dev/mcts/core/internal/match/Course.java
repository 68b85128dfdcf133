package dev.mcts.core.internal.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Belief;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Pomdp;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.Step;
import dev.mcts.api.internal.PomdpCalls;
import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One episode of any kind of problem, as an MDP for the contender.
 *
 * @param shown what the contender is told of a state
 * @param payoff what a terminal state adds to the rewards
 * @param <T> the true state
 * @param <R> what the contender searches from
 */
public record Course<T, R, A>(Mdp<T, A> mdp, T start, Function<T, R> shown, ToDoubleFunction<T> payoff) {
    /** So many moves of the rivals in a row are taken for a game that never ends. */
    private static final int MOST_RIVAL_MOVES = 1_000_000;

    private record Tracked<S>(S state, Belief<S> belief) {}

    public static <S, A> Course<S, S, A> ofMdp(Mdp<S, A> mdp, S start) {
        return new Course<>(mdp, requireNonNull(start, "start"), state -> state, state -> 0);
    }

    /** Draws the true start from the belief. The updates draw from a generator of their own. */
    public static <S, A, O> Course<?, Belief<S>, A> ofPomdp(
            Pomdp<S, A, O> pomdp, Belief<S> first, UniformRandomProvider world) {
        UniformRandomProvider filter = Generators.of(world.nextLong());
        Mdp<Tracked<S>, A> mdp = new Mdp<>() {
            @Override
            public ActionSpace<A> actions(Tracked<S> now) {
                return pomdp.actions(now.state);
            }

            @Override
            public Step<Tracked<S>> step(Tracked<S> now, A action, UniformRandomProvider rng) {
                ObservedStep<S, O> step = PomdpCalls.step(pomdp, now.state, action, rng);
                Belief<S> belief = pomdp.isTerminal(step.state())
                        ? now.belief
                        : now.belief
                                .update(pomdp, action, step.observation(), filter)
                                .filter(updated -> updated.probability(pomdp::isTerminal) < 1)
                                .orElseThrow(
                                        () -> new IllegalStateException("no live state of " + now.belief + " explains "
                                                + step.observation() + " after " + action
                                                + ": give the belief more states, or implement WeightedPomdp"));
                return new Step<>(new Tracked<>(step.state(), belief), step.reward());
            }

            @Override
            public boolean isTerminal(Tracked<S> now) {
                return pomdp.isTerminal(now.state);
            }

            @Override
            public double discount() {
                return pomdp.discount();
            }
        };
        return new Course<>(mdp, new Tracked<>(first.sample(world), first), Tracked::belief, now -> 0);
    }

    /** Draws the contender's seat and the deal. The rival has every other seat. */
    public static <S, V, A> Course<S, V, A> ofHiddenGame(
            HiddenGame<S, V, A> game, Simulator<S, A> open, Function<V, A> rival, UniformRandomProvider world) {
        int seat = world.nextInt(open.players());
        BiFunction<S, UniformRandomProvider, S> untilTurn = (from, rng) -> {
            S state = from;
            for (int moves = 0; !open.isTerminal(state) && open.player(state) != seat; moves++) {
                if (moves == MOST_RIVAL_MOVES) {
                    throw new ModelException(
                            "Player " + seat + " has had no turn in " + moves + " moves from " + from + ".");
                }
                state = open.step(state, rival.apply(game.view(state, open.player(state))), rng);
            }
            return state;
        };
        Mdp<S, A> mdp = new Turns<>(
                open::actions,
                (state, action, rng) -> untilTurn.apply(open.step(state, action, rng), rng),
                open::isTerminal);
        S start = untilTurn.apply(requireNonNull(game.start(world), "start"), world);
        return new Course<>(mdp, start, state -> game.view(state, seat), state -> open.payoff(state, seat));
    }

    /** Draws the contender's seat. The rival has every other one. */
    public static <S, A> Course<S, Seat<S>, A> ofSimultaneousGame(
            SimultaneousGame<S, A> game,
            Simulator<S, List<A>> open,
            S start,
            Function<Seat<S>, A> rival,
            UniformRandomProvider world) {
        int seat = world.nextInt(open.players());
        Mdp<S, A> mdp = new Turns<>(
                state -> ActionSpace.of(game.actions(state, seat)),
                (state, action, rng) -> open.step(
                        state,
                        IntStream.range(0, open.players())
                                .mapToObj(player -> player == seat ? action : rival.apply(new Seat<>(state, player)))
                                .collect(toUnmodifiableList()),
                        rng),
                open::isTerminal);
        return new Course<>(mdp, start, state -> new Seat<>(state, seat), state -> open.payoff(state, seat));
    }

    interface Transition<S, A> {
        S next(S state, A action, UniformRandomProvider rng);
    }

    /** Turns of a game, which pay nothing. */
    record Turns<S, A>(Function<S, ActionSpace<A>> offered, Transition<S, A> transition, Predicate<S> isOver)
            implements Mdp<S, A> {
        @Override
        public ActionSpace<A> actions(S state) {
            return offered.apply(state);
        }

        @Override
        public Step<S> step(S state, A action, UniformRandomProvider rng) {
            return new Step<>(transition.next(state, action, rng), 0);
        }

        @Override
        public boolean isTerminal(S state) {
            return isOver.test(state);
        }
    }
}
