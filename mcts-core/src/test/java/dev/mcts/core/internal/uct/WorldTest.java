package dev.mcts.core.internal.uct;

import static dev.mcts.api.Budget.simulations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.Selections;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.internal.walk.ProgressiveWidening;
import dev.mcts.core.spi.PlannerBuilder;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Setup;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** A root that is no state: a list of the numbers that may have been hidden. */
class WorldTest {
    /** Guessing the hidden number pays 1. */
    private static final Mdp<Integer, Integer> GUESSING = Mdps.of(
            1,
            hidden -> ActionSpace.range(0, 2),
            (hidden, guess, rng) -> new Step<>(-1, hidden.equals(guess) ? 1 : 0),
            hidden -> hidden < 0);

    @Test
    void everySimulationStartsInAStateOfItsOwn() {
        Planner<List<Integer>, Integer> planner = new Guesser().seed(1).build();

        Decision<Integer> mostlyTwo = planner.search(List.of(0, 2, 2, 2), simulations(5_000));
        Decision<Integer> mostlyZero = planner.search(List.of(0, 0, 0, 2), simulations(5_000));

        assertThat(List.of(mostlyTwo.action(), mostlyZero.action())).containsExactly(2, 0);
        assertThat(List.of(mostlyTwo.value(), mostlyZero.value()))
                .allSatisfy(value -> assertThat(value).isCloseTo(0.75, within(0.05)));
    }

    private static final class Guesser extends PlannerBuilder<Guesser> {
        Planner<List<Integer>, Integer> build() {
            UctOptions options = new UctOptions(
                    Selections.ucb1(),
                    true,
                    null,
                    false,
                    true,
                    false,
                    false,
                    0,
                    1,
                    new ProgressiveWidening("", 1, 1),
                    Integer.MAX_VALUE,
                    null,
                    false,
                    null,
                    null,
                    null,
                    0,
                    1,
                    false,
                    null);
            Rollout<Integer> ended = (state, steps, rng, returns) -> returns.set(0, 0);
            UctHooks<Integer, Integer> hooks = new UctHooks<>(
                    null,
                    null,
                    null,
                    0,
                    false,
                    false,
                    false,
                    false,
                    0,
                    UctHooks.RolloutChoice.random(),
                    (simulator, keys, policy) -> ended,
                    simulator -> ended);
            UctAssembly<Integer, Integer> assembly =
                    new UctAssembly<>(settings(), 1, false, options, hooks, Simulator.ofMdp(GUESSING));
            UniformRandomProvider rng = Generators.of(1);
            World<List<Integer>, Integer> world = (numbers, own) -> numbers.get(own.nextInt(numbers.size()));
            Search<List<Integer>, Integer> search =
                    assembly.search(world, assembly.addThreads(rng, List.of()), false, rng);
            Mdp<List<Integer>, Integer> roots = Mdps.of(
                    1, numbers -> GUESSING.actions(0), (numbers, guess, own) -> new Step<>(numbers, 0), List::isEmpty);
            return new Given(settings(), roots, search).build();
        }
    }

    private static final class Given extends Setup<List<Integer>, Integer, Given> {
        private final Search<List<Integer>, Integer> search;

        Given(Settings settings, Mdp<List<Integer>, Integer> roots, Search<List<Integer>, Integer> search) {
            super(settings, Simulator.ofMdp(roots));
            this.search = search;
        }

        @Override
        protected Search<List<Integer>, Integer> newSearch(
                Simulator<List<Integer>, Integer> simulator, UniformRandomProvider rng) {
            return search;
        }
    }
}
