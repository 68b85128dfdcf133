package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.Mdps;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pair of features, under every schedule and on every kind of problem, works, or is listed here and refused by name. */
class FeatureMatrixTest {
    private static final int BUDGET = 80;
    private static final int CAP = 60;

    /** Each is refused whatever else is set. "threads" and "batchEvaluator" stand for the schedules. */
    private static final List<Set<String>> REFUSED = List.of(
            Set.of("gumbel", "threads"),
            Set.of("gumbel", "rootNoise"),
            Set.of("gumbel", "temperature"),
            Set.of("gumbel", "finalChoice"),
            Set.of("temperature", "finalChoice"),
            Set.of("outcomeWidening", "Game"),
            Set.of("outcomeWidening", "transpositions"),
            Set.of("widenFiniteActions", "solver", "Game"),
            Set.of("batchEvaluator", "priors"),
            Set.of("batchEvaluator", "expansionThreshold", "puct"),
            Set.of("batchEvaluator", "expansionThreshold", "rootNoise"),
            Set.of("batchEvaluator", "expansionThreshold", "gumbel"),
            Set.of("gumbel", "widenFiniteActions"));

    record Feature(String name, UnaryOperator<UctBuilder> setting) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final List<Feature> FEATURES = List.of(
            new Feature("solver", builder -> builder.solver(true)),
            new Feature("rave", builder -> builder.rave(50)),
            new Feature("priors", builder -> builder),
            new Feature("ucb1Tuned", builder -> builder.selection(Selections.ucb1Tuned())),
            new Feature("urgency", builder -> builder.selection(Selections.ucb1(0.8))),
            new Feature("puct", builder -> builder.selection(Selections.puct())),
            new Feature(
                    "rootNoise", builder -> builder.selection(Selections.puct()).rootNoise(0.25, 0.3)),
            new Feature("gumbel", builder -> builder.gumbel(4, 1)),
            new Feature("temperature", builder -> builder.temperature(1)),
            new Feature("finalChoice", builder -> builder.finalChoice(FinalChoice.LOWER_BOUND)),
            new Feature("transpositions", builder -> builder.transpositions(true)),
            new Feature("expansionThreshold", builder -> builder.expansionThreshold(3)),
            new Feature("outcomeWidening", builder -> builder.outcomeWidening(1, 0.25)),
            new Feature("widenFiniteActions", builder -> builder.widenFiniteActions(1)),
            new Feature("textbook", UctBuilder::textbook),
            new Feature("treeView", builder -> builder.treeView(20)),
            new Feature("maxNodes", builder -> builder.maxNodes(CAP)),
            new Feature("stopEarly", builder -> builder.stopEarly(true)));

    static Stream<Arguments> pairs() {
        return IntStream.range(0, FEATURES.size())
                .boxed()
                .flatMap(first -> FEATURES.subList(first, FEATURES.size()).stream()
                        .map(second -> Arguments.of(FEATURES.get(first), second)));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void worksOrIsRefusedByName(Feature first, Feature second) {
        HashedGame game = new HashedGame(1, 2, 4, 6, 3);
        Mdp<Integer, Integer> corridor = Mdps.corridor(6, 1);
        Mdp<Integer, Integer> widened =
                Mdps.of(1, state -> ActionSpace.sampled(rng -> rng.nextInt(2)), corridor::step, corridor::isTerminal);
        for (int threads : new int[] {1, 3}) {
            for (int batch : new int[] {0, 4}) {
                UctBuilder builder = second.setting.apply(
                        first.setting.apply(uct(1).solver(false).horizon(12).threads(threads)));
                Trial trial = new Trial(List.of(first.name, second.name), threads, batch);
                trial.run(builder.problem(game), 2, HashedGame.START, game.next(HashedGame.START, 0));
                trial.run(builder.problem(corridor), 1, 0, 1);
                if (!trial.has("gumbel")) {
                    trial.run(builder.problem(widened), 1, 0, 1);
                }
            }
        }
    }

    private record Trial(List<String> features, int threads, int batch) {
        boolean has(String feature) {
            return features.contains(feature);
        }

        <S> void run(UctSetup<S, Integer> setup, int players, S start, S next) {
            if (has("priors")) {
                setup.priors(() -> (state, actions, sink) -> {
                    sink.weight(0, 2);
                    sink.seed(actions.size() - 1, 2, 0.5);
                });
            }
            if (batch > 0) {
                setup.batchEvaluator(
                        batch,
                        () -> leaves -> leaves.forEach(leaf -> IntStream.range(0, players)
                                .forEach(player -> leaf.value(
                                        player, Math.floorMod(leaf.state().hashCode() + player, 3)))));
            }
            Set<String> all = new HashSet<>(features);
            all.add(threads > 1 ? "threads" : "one thread");
            all.add(batch > 0 ? "batchEvaluator" : "rollouts");
            all.add(players == 2 ? "Game" : "Mdp");
            if (REFUSED.stream().anyMatch(all::containsAll)) {
                assertThatIllegalArgumentException()
                        .isThrownBy(setup::build)
                        .withMessageMatching(".*(cannot be combined|needs).*")
                        .withMessageMatching(".*(" + String.join("|", features) + ").*");
                return;
            }
            Planner<S, Integer> planner = setup.build();
            Decision<Integer> fresh = planner.search(start, simulations(BUDGET));
            check(fresh, 0, players == 2);
            long inherited = visits(planner.search(next, simulations(0)));
            check(planner.search(next, simulations(BUDGET)), inherited, players == 2);
            if (threads == 1) {
                assertThat(setup.build()
                                .search(start, simulations(BUDGET), Duration.ofNanos(1), soFar -> {})
                                .actions())
                        .isEqualTo(fresh.actions());
            }
        }

        private void check(Decision<Integer> decision, long inherited, boolean isGame) {
            if (isGame) {
                assertThat(visits(decision)).isEqualTo(inherited + decision.simulations());
            } else {
                // What was searched up to an earlier horizon may be dropped.
                assertThat(visits(decision)).isBetween(decision.simulations(), inherited + decision.simulations());
            }
            assertThat(decision.value()).isBetween(-12 - 1e-9, 2 + 1e-9);
            assertThat(decision.actions()).extracting(ActionStats::action).doesNotHaveDuplicates();
            if (has("maxNodes")) {
                assertThat(decision.nodes()).isLessThanOrEqualTo(CAP);
            }
            if (!has("solver") && !has("stopEarly")) {
                assertThat(decision.simulations()).isEqualTo(BUDGET);
            }
        }
    }
}
