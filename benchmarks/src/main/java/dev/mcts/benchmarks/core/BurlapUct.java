package dev.mcts.benchmarks.core;

import burlap.behavior.singleagent.planning.stochastic.montecarlo.uct.UCT;
import burlap.mdp.core.action.Action;
import burlap.mdp.core.action.ActionType;
import burlap.mdp.core.state.State;
import burlap.mdp.singleagent.SADomain;
import burlap.mdp.singleagent.environment.EnvironmentOutcome;
import burlap.mdp.singleagent.model.SampleModel;
import burlap.statehashing.HashableState;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * BURLAP's UCT on an {@link Mdp} with numbered actions, set up to be as fast as it can: the same transition, states that
 * hash themselves where its default would use reflection, and no debug output.
 */
public final class BurlapUct<S> implements SampleModel, ActionType {
    private record Wrapped(Object state) implements State, HashableState {
        @Override
        public List<Object> variableKeys() {
            return List.of("state");
        }

        @Override
        public Object get(Object key) {
            return state;
        }

        @Override
        public State copy() {
            return this;
        }

        @Override
        public State s() {
            return this;
        }
    }

    private record Numbered(int number) implements Action {
        @Override
        public String actionName() {
            return Integer.toString(number);
        }

        @Override
        public Action copy() {
            return this;
        }
    }

    private final Mdp<S, Integer> mdp;
    private final int horizon;
    private final int exploration;
    private final UniformRandomProvider rng;

    /** Takes the exploration in the units of returns. It must be whole. */
    public BurlapUct(Mdp<S, Integer> mdp, int horizon, int exploration, long seed) {
        this.mdp = mdp;
        this.horizon = horizon;
        this.exploration = exploration;
        rng = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    }

    /** Returns the most visited action of a live state, after so many simulations or once the condition holds. */
    public int choose(S state, int simulations, BooleanSupplier isSpent) {
        SADomain domain = new SADomain().addActionType(this);
        domain.setModel(this);
        UCT planner = new UCT(domain, mdp.discount(), Wrapped.class::cast, horizon, simulations, exploration) {
            @Override
            public boolean stopPlanning() {
                return super.stopPlanning() || isSpent.getAsBoolean();
            }
        };
        planner.toggleDebugPrinting(false);
        planner.planFromState(new Wrapped(state));
        return ((Numbered)
                        Collections.max(planner.getRoot().actionNodes, Comparator.comparingInt(edge -> edge.n)).action)
                .number();
    }

    @Override
    public EnvironmentOutcome sample(State state, Action action) {
        Step<S> step = mdp.step(unwrap(state), ((Numbered) action).number(), rng);
        return new EnvironmentOutcome(
                state, action, new Wrapped(step.state()), step.reward(), mdp.isTerminal(step.state()));
    }

    @Override
    public boolean terminal(State state) {
        return mdp.isTerminal(unwrap(state));
    }

    @Override
    public String typeName() {
        return "numbered";
    }

    @Override
    public Action associatedAction(String number) {
        return new Numbered(Integer.parseInt(number));
    }

    @Override
    public List<Action> allApplicableActions(State state) {
        List<Action> actions = new ArrayList<>();
        if (!terminal(state)) {
            mdp.actions(unwrap(state)).listed().forEach(number -> actions.add(new Numbered(number)));
        }
        return actions;
    }

    @SuppressWarnings("unchecked") // Only states of this problem are wrapped.
    private S unwrap(State state) {
        return (S) ((Wrapped) state).state();
    }
}
