package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.totalVisits;
import static dev.mcts.core.GuidedProblems.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.GuidedProblems.Digits;
import dev.mcts.core.GuidedProblems.Race;
import dev.mcts.core.spi.BatchEvaluator.Leaf;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchEvaluatorTest {
    static Stream<Named<UctBuilder>> searches() {
        return Stream.of(
                named("UCB1", uct(1).selection(Selections.ucb1())),
                named("UCB1-Tuned", uct(2).selection(Selections.ucb1Tuned())),
                named("PUCT", uct(3).selection(Selections.puct(0.2))),
                named(
                        "noise",
                        uct(4).selection(Selections.puct()).rootNoise(0.25, 0.3).temperature(1)),
                named("transpositions", uct(5).selection(Selections.puct()).transpositions(true)),
                named("recycling", uct(6).selection(Selections.puct()).maxNodes(200)),
                named("horizon", uct(7).selection(Selections.puct()).horizon(2)),
                named("Gumbel", uct(8).gumbel(4, 1)),
                named("full Gumbel", uct(10).gumbel(4, 1).selection(Selections.improvedPolicy())),
                named("Gumbel, transpositions", uct(9).gumbel(4, 1).transpositions(true)));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void aBatchOfOneEqualsTheUnbatchedSearchInAGame(UctBuilder builder) {
        Digits game = new Digits(4, 7);
        assertSameSearches(
                builder.problem(game).batchEvaluator(1, () -> Digits::evaluate).build(),
                builder.problem(game)
                        .rolloutLimit(0)
                        .evaluator(Digits::value)
                        .priors(Digits::priors)
                        .build(),
                List.of("", "20", "2013"));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void aBatchOfOneEqualsTheUnbatchedSearchUnderChance(UctBuilder builder) {
        assertSameSearches(
                builder.problem(new Race(9))
                        .batchEvaluator(1, () -> BatchEvaluatorTest::evaluateRace)
                        .build(),
                builder.problem(new Race(9))
                        .rolloutLimit(0)
                        .evaluator(place -> 9 - place)
                        .build(),
                List.of(0, 1, 4));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void spendsTheBudgetExactly(UctBuilder builder) {
        for (int budget : new int[] {0, 1, 15, 16, 17, 333}) {
            Decision<Integer> game = builder.problem(new Digits(4, 30))
                    .batchEvaluator(16, () -> Digits::evaluate)
                    .build()
                    .search("", simulations(budget));
            Decision<Integer> race = builder.problem(new Race(9))
                    .batchEvaluator(16, () -> BatchEvaluatorTest::evaluateRace)
                    .build()
                    .search(0, simulations(budget));

            assertThat(List.of(game.simulations(), totalVisits(game), race.simulations(), totalVisits(race)))
                    .containsOnly((long) budget);
        }
    }

    @Test
    void batchesAreNearlyFullOfLiveStatesThatAreEachSentOnce() {
        List<String> sent = new ArrayList<>();
        List<Integer> sizes = new ArrayList<>();
        Digits game = new Digits(7, 6);
        uct(1).selection(Selections.puct())
                .problem(game)
                .batchEvaluator(32, () -> leaves -> {
                    sizes.add(leaves.size());
                    leaves.forEach(leaf -> sent.add(leaf.state()));
                    assertThat(leaves).allMatch(leaf -> leaf.player() == game.player(leaf.state()));
                    Digits.evaluate(leaves);
                })
                .build()
                .search("", simulations(1_000));

        assertThat(sent).doesNotHaveDuplicates().noneMatch(game::isTerminal);
        assertThat(sizes)
                .startsWith(1)
                .allMatch(size -> size >= 1 && size <= 32)
                .hasSizeLessThan(50);
    }

    /** Dropping the descents that meet a waiting leaf would count only those that fall. */
    @ParameterizedTest
    @ValueSource(ints = {1, 32})
    void waitingLeavesDoNotDistortChance(int size) {
        Mdp<Integer, Integer> tightrope = new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(Integer steps) {
                return ActionSpace.range(0, 0);
            }

            @Override
            public Step<Integer> step(Integer steps, Integer action, UniformRandomProvider rng) {
                return steps == 0 && rng.nextInt(5) == 0 ? new Step<>(-1, -1) : new Step<>(steps + 1, 0);
            }

            @Override
            public boolean isTerminal(Integer steps) {
                return steps < 0;
            }
        };
        Decision<Integer> decision = uct(1).problem(tightrope)
                .batchEvaluator(size, () -> leaves -> leaves.forEach(leaf -> leaf.value(0, 0)))
                .build()
                .search(0, simulations(600));

        assertThat(decision.value()).isCloseTo(-0.2, within(0.07));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault(IllegalStateException.class, "out of memory", leaf -> {
                    throw new IllegalStateException("out of memory");
                }),
                fault(ModelException.class, "player 1 the value NaN", leaf -> leaf.value(1, Double.NaN)),
                fault(ModelException.class, "player 2", leaf -> leaf.value(2, 0)),
                fault(ModelException.class, "the weight -1.0", leaf -> leaf.weight(0, -1)),
                fault(ModelException.class, "the weight NaN", leaf -> leaf.weight(0, Double.NaN)),
                fault(ModelException.class, "index 5", leaf -> leaf.weight(5, 1)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFailedBatchLeavesNoMark(Class<?> type, String message, Consumer<Leaf<String, Integer>> fault) {
        AtomicBoolean fails = new AtomicBoolean();
        WatchedRule rule = new WatchedRule(Selections.puct());
        Planner<String, Integer> planner = uct(1).selection(rule)
                .treeView(10_000)
                .problem(new Digits(5, 30))
                .batchEvaluator(8, () -> leaves -> {
                    Digits.evaluate(leaves);
                    if (fails.get()) {
                        fault.accept(leaves.get(leaves.size() - 1));
                    }
                })
                .build();

        fails.set(true);
        assertThatThrownBy(() -> planner.search("", simulations(9))).isInstanceOf(type);
        fails.set(false);
        String before = dot(planner.search("", simulations(100)));
        fails.set(true);
        assertThatThrownBy(() -> planner.search("", simulations(100)))
                .isInstanceOf(type)
                .hasMessageContaining(message);
        fails.set(false);

        assertThat(dot(planner.search("", simulations(0)))).isEqualTo(before);
        rule.seen().clear();
        planner.search("", simulations(1));
        assertThat(rule.seen().get(0).totalVisits()).isEqualTo(100);
    }

    @Test
    void eachThreadFillsItsOwnBatches() {
        List<Thread[]> owners = new ArrayList<>();
        Decision<Integer> decision = uct(1).selection(Selections.puct())
                .threads(2)
                .problem(new Digits(5, 30))
                .batchEvaluator(8, () -> {
                    Thread[] owner = new Thread[1];
                    owners.add(owner);
                    return leaves -> {
                        owner[0] = owner[0] == null ? Thread.currentThread() : owner[0];
                        assertThat(owner[0]).isSameAs(Thread.currentThread());
                        Digits.evaluate(leaves);
                    };
                })
                .build()
                .search("", simulations(3_000));

        assertThat(owners).hasSize(2);
        assertThat(totalVisits(decision)).isEqualTo(3_000);
    }

    private static Arguments fault(Class<?> type, String message, Consumer<Leaf<String, Integer>> fault) {
        return arguments(type, message, fault);
    }

    private static void evaluateRace(List<Leaf<Integer, Integer>> leaves) {
        leaves.forEach(leaf -> leaf.value(0, 9 - leaf.state()));
    }

    private static String dot(Decision<?> decision) {
        return decision.detail(TreeView.class).orElseThrow().toDot();
    }

    private static <S> void assertSameSearches(Planner<S, Integer> batched, Planner<S, Integer> plain, List<S> roots) {
        for (S root : roots) {
            assertThat(facts(batched.search(root, simulations(400))))
                    .isEqualTo(facts(plain.search(root, simulations(400))));
        }
    }

    private static List<Object> facts(Decision<?> decision) {
        return List.of(decision.actions(), decision.principalVariation(), decision.nodes(), decision.cutOffs());
    }
}
