package dev.mcts.benchmarks.core;

import burlap.behavior.singleagent.planning.stochastic.montecarlo.uct.UCT;
import burlap.mdp.core.action.Action;
import burlap.mdp.core.action.ActionType;
import burlap.mdp.core.state.State;
import burlap.mdp.singleagent.SADomain;
import burlap.mdp.singleagent.environment.EnvironmentOutcome;
import burlap.mdp.singleagent.model.SampleModel;
import burlap.statehashing.HashableState;
import dev.mcts.api.Step;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * BURLAP's UCT on {@link AgainstChance}, set up to be as fast as it can: the same bitboards, states that hash
 * themselves where its default would use reflection, and no debug output.
 */
final class BurlapUct implements SampleModel, ActionType {
    private static final int HORIZON = ConnectFourBoard.COLUMNS * ConnectFourBoard.ROWS / 2;
    /** It must be whole. The engine's default, the square root of 2 on a range of 2, comes to 2.83. */
    private static final int EXPLORATION = 3;

    private record Position(ConnectFourBoard board) implements State, HashableState {
        @Override
        public List<Object> variableKeys() {
            return List.of("board");
        }

        @Override
        public Object get(Object key) {
            return board;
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

    private record Drop(int column) implements Action {
        @Override
        public String actionName() {
            return Integer.toString(column);
        }

        @Override
        public Action copy() {
            return this;
        }
    }

    private final ConnectFour game = new ConnectFour();
    private final AgainstChance mdp = new AgainstChance();
    private final UniformRandomProvider rng;

    private BurlapUct(long seed) {
        rng = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    }

    /** Returns the most visited column of a live position. */
    static int bestColumn(ConnectFourBoard board, int simulations, long seed) {
        BurlapUct problem = new BurlapUct(seed);
        SADomain domain = new SADomain().addActionType(problem);
        domain.setModel(problem);
        UCT planner = new UCT(domain, 1, Position.class::cast, HORIZON, simulations, EXPLORATION);
        planner.toggleDebugPrinting(false);
        planner.planFromState(new Position(board));
        return ((Drop) Collections.max(planner.getRoot().actionNodes, Comparator.comparingInt(edge -> edge.n)).action)
                .column();
    }

    @Override
    public EnvironmentOutcome sample(State state, Action action) {
        Step<ConnectFourBoard> step = mdp.step(((Position) state).board(), ((Drop) action).column(), rng);
        return new EnvironmentOutcome(
                state, action, new Position(step.state()), step.reward(), mdp.isTerminal(step.state()));
    }

    @Override
    public boolean terminal(State state) {
        return mdp.isTerminal(((Position) state).board());
    }

    @Override
    public String typeName() {
        return "drop";
    }

    @Override
    public Action associatedAction(String column) {
        return new Drop(Integer.parseInt(column));
    }

    @Override
    public List<Action> allApplicableActions(State state) {
        List<Action> drops = new ArrayList<>(ConnectFourBoard.COLUMNS);
        for (int column : game.actions(((Position) state).board())) {
            drops.add(new Drop(column));
        }
        return drops;
    }
}
