package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.StochasticGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A {@link SimultaneousGame}, walked by joint actions, with the laws of each player's own. */
public final class CheckedSimultaneousGame<S, A> extends CheckedTurnGame<S, List<A>> {
    private final SimultaneousGame<S, A> game;

    public CheckedSimultaneousGame(SimultaneousGame<S, A> game, Options options) {
        super(game, new Joint<>(game), options);
        this.game = game;
    }

    @Override
    ActionSpace<List<A>> actions(S state) {
        int players = calls.call("players", game::players);
        return Joint.space(IntStream.range(0, players)
                .mapToObj(player -> checkedActions(state, player))
                .toList());
    }

    private List<A> checkedActions(S state, int player) {
        List<A> actions = new ArrayList<>(calls.call("actions", () -> game.actions(state, player), state, player));
        if (actions.isEmpty()) {
            throw new Breach(
                    Law.HAS_ACTIONS, "actions(%s, %s) is empty, but isTerminal says the state is live.", state, player);
        }
        Set<A> distinct = new HashSet<>();
        for (A action : actions) {
            if (action == null) {
                throw new Breach(Law.NO_NULLS, "actions(%s, %s) holds null.", state, player);
            } else if (!distinct.add(action)) {
                throw new Breach(Law.DISTINCT_ACTIONS, "actions(%s, %s) holds %s twice.", state, player, action);
            }
        }
        List<A> again = new ArrayList<>(calls.call("actions", () -> game.actions(state, player), state, player));
        if (!actions.equals(again) && distinct.equals(new HashSet<>(again))) {
            throw new Breach(Law.STABLE_ORDER, "actions(%s, %s) gave %s and then %s.", state, player, actions, again);
        }
        checkSameValue(actions, again, "actions", state, player);
        return actions;
    }

    /** The game with one mover, who chooses for all. */
    private record Joint<S, A>(SimultaneousGame<S, A> game) implements StochasticGame<S, List<A>> {
        static <A> ActionSpace<List<A>> space(List<List<A>> offered) {
            return ActionSpace.sampled(
                    rng -> offered.stream()
                            .map(own -> own.get(rng.nextInt(own.size())))
                            .toList(),
                    joint -> IntStream.range(0, offered.size())
                            .allMatch(player -> offered.get(player).contains(joint.get(player))));
        }

        @Override
        public int players() {
            return game.players();
        }

        @Override
        public int player(S state) {
            return 0;
        }

        @Override
        public ActionSpace<List<A>> actions(S state) {
            return space(IntStream.range(0, players())
                    .mapToObj(player -> game.actions(state, player))
                    .toList());
        }

        @Override
        public S next(S state, List<A> actions, UniformRandomProvider rng) {
            return game.next(state, actions, rng);
        }

        @Override
        public boolean isTerminal(S state) {
            return game.isTerminal(state);
        }

        @Override
        public double payoff(S state, int player) {
            return game.payoff(state, player);
        }
    }
}
