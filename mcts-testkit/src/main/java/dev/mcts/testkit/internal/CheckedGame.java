package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Game;
import dev.mcts.api.MutableGame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A {@link Game}, with the laws of its two shortcuts, {@code randomAction} and {@code playout}. */
public final class CheckedGame<S, A> extends CheckedTurnGame<S, A> {
    private static final int RANDOM_ACTIONS = 4;
    private static final int PLAYOUTS = 8;
    private static final int MAX_PLAIN_LENGTH = 1_000;
    private static final int MAX_ENDGAME_STATES = 100;

    private final Game<S, A> game;
    private final boolean overridesRandomAction;
    private final boolean overridesPlayout;
    private final boolean hasShortcut;

    /** Set once plain random play has failed to end. Playouts then run to their limit, too far to repeat often. */
    private volatile boolean seemsEndless;

    public CheckedGame(Game<S, A> game, Options options) {
        super(game, new ChancelessGame<>(game), options);
        this.game = game;
        overridesRandomAction = overrides(game, Game.class, "randomAction");
        overridesPlayout = overrides(game, game instanceof MutableGame ? MutableGame.class : Game.class, "playout");
        hasShortcut = overridesRandomAction || overridesPlayout;
    }

    @Override
    boolean hasValueStates() {
        return game.hasValueStates();
    }

    @Override
    ActionSpace<A> actions(S state) {
        List<A> actions = calls.call("actions", () -> game.actions(state), state);
        return ActionSpace.of(actions);
    }

    @Override
    void checkShortcuts(Visit<S, A> visit) {
        if (game instanceof MutableGame<S, A> mutable) {
            checkFaithful(visit.state(), facts(copy(mutable, visit.state())));
        }
        checkRandomAction(visit);
    }

    private void checkRandomAction(Visit<S, A> visit) {
        S state = visit.state();
        for (int i = 0; overridesRandomAction && i < RANDOM_ACTIONS; i++) {
            long seed = visit.history().seed() + i;
            A action = randomAction(state, seed);
            visit.checkUnchanged(this, "randomAction");
            if (!offers(visit, action)) {
                throw new Breach(
                        Law.LEGAL_RANDOM_ACTION,
                        "randomAction(%s) gave %s, but the actions are %s.",
                        state,
                        action,
                        visit.facts().actions());
            }
            A again = randomAction(state, seed);
            if (!actionKey(action).equals(actionKey(again))) {
                throw new Breach(Law.REPEATABLE, "randomAction(%s) gave %s and then %s.", state, action, again);
            }
        }
    }

    @Override
    void checkPlayout(Visit<S, A> visit) {
        if (!hasShortcut || seemsEndless) {
            return;
        }
        S state = visit.state();
        long seed = visit.history().seed();
        S end = playout(state, seed);
        visit.checkUnchanged(this, "playout");
        StateFacts facts = facts(end);
        S again = playout(state, seed);
        if (!stateKey(end).equals(stateKey(again))) {
            throw new Breach(Law.REPEATABLE, "playout(%s) gave %s and then %s.", state, end, again);
        }
        if (!facts.terminal()) {
            checkCutOff(state, end, seed);
        } else if (overridesPlayout) {
            checkReachable(state, end);
        }
    }

    /** The walk made a copy for every move. One board that takes all the moves must agree with it throughout. */
    @Override
    void checkCopies(List<Visit<S, A>> walk) {
        if (!(game instanceof MutableGame<S, A> mutable)) {
            return;
        }
        S board = copy(mutable, walk.get(0).state());
        List<MoveHistory.Move<A>> moves = walk.get(walk.size() - 1).history().moves();
        for (int played = 0; played < walk.size(); played++) {
            if (played > 0) {
                A action = moves.get(played - 1).action();
                calls.run("play", () -> mutable.play(board, action), board, action);
            }
            checkFaithful(board, walk.get(played).facts());
        }
    }

    @Override
    List<Object> shortcuts(S state, long seed) {
        return hasShortcut && !seemsEndless
                ? List.of(actionKey(randomAction(state, seed)), stateKey(playout(state, seed)))
                : List.of();
    }

    /** A playout hides its actions, so its result is compared with all the endings, where those are few. */
    private void checkReachable(S state, S end) {
        Optional<List<Object>> endings = endings(state);
        if (endings.isPresent() && !endings.get().contains(stateKey(end))) {
            throw new Breach(Law.LEGAL_PLAYOUT, "playout(%s) gave %s, which no legal actions lead to.", state, end);
        }
    }

    private Optional<List<Object>> endings(S start) {
        List<Object> endings = new ArrayList<>();
        Deque<S> open = new ArrayDeque<>(List.of(start));
        int generated = 0;
        while (!open.isEmpty()) {
            S state = open.remove();
            if (isTerminal(state)) {
                endings.add(stateKey(state));
                continue;
            }
            List<A> actions = actions(state).listed();
            generated += actions.size();
            // A state that is stuck breaks another law, which the walks report better.
            if (generated > MAX_ENDGAME_STATES || actions.isEmpty()) {
                return Optional.empty();
            }
            actions.forEach(action -> open.add(step(state, action, 0).state()));
        }
        return Optional.of(endings);
    }

    /** A playout may give up on a line that drags on, but not on most lines of a game that plain play finishes. */
    private void checkCutOff(S state, S end, long seed) {
        seemsEndless = !LongStream.range(0, PLAYOUTS).allMatch(i -> plainPlayEnds(state, seed + i));
        if (seemsEndless || options.cutOffsAllowed) {
            return;
        }
        long live = LongStream.range(0, PLAYOUTS)
                .filter(i -> !isTerminal(playout(state, seed + i)))
                .count();
        if (2 * live > PLAYOUTS) {
            throw new Breach(
                    Law.PLAYOUT_ENDS,
                    "playout(%s) gave the live state %s. So did %s of %s playouts, while random actions always ended"
                            + " the game.",
                    state,
                    end,
                    live,
                    PLAYOUTS);
        }
    }

    private boolean plainPlayEnds(S start, long seed) {
        UniformRandomProvider seeds = calls.rng(seed);
        S state = start;
        for (int played = 0; played < MAX_PLAIN_LENGTH && !facts(state).terminal(); played++) {
            state = step(state, draw(state, seeds.nextLong()), 0).state();
        }
        return isTerminal(state);
    }

    private void checkFaithful(S original, StateFacts ofCopy) {
        StateFacts facts = facts(original);
        if (!facts.equals(ofCopy)) {
            throw new Breach(
                    Law.FAITHFUL_COPY, "For %s and then for its copy, %s.", original, facts.difference(ofCopy));
        }
    }

    private S copy(MutableGame<S, A> mutable, S state) {
        return calls.call("copy", () -> mutable.copy(state), state);
    }

    private A randomAction(S state, long seed) {
        return calls.call("randomAction", () -> game.randomAction(state, calls.rng(seed)), state);
    }

    private S playout(S state, long seed) {
        return calls.call("playout", () -> game.playout(state, calls.rng(seed)), state);
    }

    private static boolean overrides(Game<?, ?> game, Class<?> base, String shortcut) {
        return Overrides.method(game.getClass(), base, shortcut, Object.class, UniformRandomProvider.class);
    }
}
