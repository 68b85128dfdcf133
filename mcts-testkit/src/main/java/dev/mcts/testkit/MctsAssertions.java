package dev.mcts.testkit;

import dev.mcts.api.Game;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Kernel;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Pomdp;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.StochasticGame;
import java.util.function.LongFunction;

/**
 * AssertJ assertions on problems, kernels and the quality of play. They work in any test framework.
 *
 * <pre>{@code
 * assertThatMdp(mdp).obeysContractFrom(start);
 * assertThatGame(game).expectingZeroSum().obeysContractFrom(start);
 * }</pre>
 */
public final class MctsAssertions {
    private MctsAssertions() {}

    /** Starts an assertion on the laws of an MDP, continuous or not. */
    public static <S, A> MdpAssert<S> assertThatMdp(Mdp<S, A> mdp) {
        return new MdpAssert<>(mdp);
    }

    /** Starts an assertion on the laws of a game. */
    public static <S, A> GameAssert<S> assertThatGame(Game<S, A> game) {
        return new GameAssert<>(game);
    }

    /** Starts an assertion on the laws of a game with chance. */
    public static <S, A> GameAssert<S> assertThatGame(StochasticGame<S, A> game) {
        return new GameAssert<>(game);
    }

    /** Starts an assertion on the laws of a game with secrets. */
    public static <S, V, A> GameAssert<S> assertThatGame(HiddenGame<S, V, A> game) {
        return new GameAssert<>(game);
    }

    /** Starts an assertion on the laws of a game of simultaneous moves. */
    public static <S, A> GameAssert<S> assertThatGame(SimultaneousGame<S, A> game) {
        return new GameAssert<>(game);
    }

    /** Starts an assertion on the laws of a POMDP, weighted or not. */
    public static <S, A, O> PomdpAssert<S> assertThatPomdp(Pomdp<S, A, O> pomdp) {
        return new PomdpAssert<>(pomdp);
    }

    /** Starts an assertion on the laws of a kernel. */
    public static KernelAssert assertThatKernel(Kernel kernel) {
        return new KernelAssert(kernel);
    }

    /** Starts an assertion on how well planners play, given a function that builds a new one from a seed. */
    public static <S, A> PlannerAssert<S, A> assertThatPlanner(LongFunction<Planner<S, A>> plannerOfSeed) {
        return new PlannerAssert<>(plannerOfSeed);
    }
}
