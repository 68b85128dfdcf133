package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.BEST;
import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static dev.mcts.cluster.ScriptedCluster.TEXT;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static dev.mcts.cluster.ScriptedCluster.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.cluster.ScriptedCluster.Scheme;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.Selections;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.UctSetup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds under every scheme while the workers behave. */
class WorkersTest {
    private final ScriptedCluster cluster = new ScriptedCluster("a", "b", "c");

    @ParameterizedTest
    @EnumSource
    void sharesTheBudgetExactlyAndFindsTheBestMove(Scheme scheme) {
        Decision<Integer> decision = cluster.planner(scheme).search("", Budget.simulations(3_001));

        assertCounts(decision, 3_001);
        assertThat(cluster.rollouts).isEqualTo(3_001);
        assertThat(decision.stopReason()).isEqualTo(StopReason.SIMULATIONS);
        assertThat(decision.action()).isEqualTo(BEST);
        assertThat(decision.value()).isCloseTo(0.8, within(0.05));
        assertThat(decision.principalVariation()).hasSizeGreaterThan(2);
        assertThat(report(decision).simulationsByWorker().values()).hasSize(3).allMatch(count -> count > 800);
        assertThat(cluster.net.nanoTime()).isLessThan(1_200 * MILLISECOND);
    }

    @ParameterizedTest
    @EnumSource
    void answersOnTime(Scheme scheme) {
        Decision<Integer> decision = cluster.planner(scheme).search("", Budget.time(Duration.ofMillis(500)));

        assertThat(decision.stopReason()).isEqualTo(StopReason.TIME);
        assertThat(cluster.net.nanoTime()).isBetween(440 * MILLISECOND, 501 * MILLISECOND);
        assertThat(decision.simulations()).isGreaterThan(1_200);
        assertCounts(decision, decision.simulations());
    }

    @ParameterizedTest
    @EnumSource
    void anyTimeGivesOneSimulationAndNoBudgetGivesNone(Scheme scheme) {
        assertCounts(cluster.planner(scheme).search("", Budget.simulations(0)), 0);
        assertCounts(cluster.planner(scheme).search("", Budget.time(Duration.ZERO)), 0);
        for (long nanos : new long[] {1, MILLISECOND, 2 * MILLISECOND}) {
            ScriptedCluster slow = new ScriptedCluster("a");
            slow.net.slowDown("a", 100);
            assertCounts(slow.planner(scheme).search("", Budget.time(Duration.ofNanos(nanos))), 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void stopsSoonOnAConditionOrAnInterrupt(Scheme scheme) {
        Planner<String, Integer> planner = cluster.planner(scheme);
        Decision<Integer> decision = planner.search("", Budget.until(() -> cluster.net.nanoTime() > 330 * MILLISECOND));
        assertThat(decision.stopReason()).isEqualTo(StopReason.CONDITION);
        assertThat(cluster.net.nanoTime()).isLessThan(390 * MILLISECOND);
        assertCounts(decision, decision.simulations());

        cluster.net.after(200 * MILLISECOND, Thread.currentThread()::interrupt);
        StopReason reason = planner.search("1", Budget.simulations(1_000_000)).stopReason();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(reason).isEqualTo(StopReason.INTERRUPTED);
    }

    @ParameterizedTest
    @EnumSource
    void progressReportsCountOnlyWhatIsDone(Scheme scheme) {
        List<Decision<Integer>> reports = new ArrayList<>();
        Decision<Integer> last =
                cluster.planner(scheme).search("", Budget.simulations(3_000), Duration.ofMillis(30), reports::add);

        assertThat(reports).hasSizeGreaterThan(4).allSatisfy(each -> assertCounts(each, each.simulations()));
        assertCounts(last, 3_000);
        assertThat(cluster.rollouts).isEqualTo(3_000);
    }

    @ParameterizedTest
    @EnumSource
    void remembersUntilResetOrWithoutReuse(Scheme scheme) {
        Planner<String, Integer> planner = cluster.planner(scheme);
        long below =
                planner.search("", Budget.simulations(2_000)).actions().get(0).visits();

        assertThat(ScriptedCluster.visits(planner.search("" + BEST, Budget.simulations(0))))
                .isBetween(below - 10, below);
        planner.reset();
        assertCounts(planner.search("" + BEST, Budget.simulations(100)), 100);

        Planner<String, Integer> forgetful = Problems.uct()
                .reuse(false)
                .ticker(cluster.net::nanoTime)
                .problem(new ScriptedCluster.Moves())
                .workers(scheme.on(cluster.net, cluster.definition))
                .build();
        assertCounts(forgetful.search("", Budget.simulations(100)), 100);
        assertCounts(forgetful.search("", Budget.simulations(100)), 100);
    }

    @ParameterizedTest
    @EnumSource
    void worksWithEachFeatureOfUct(Scheme scheme) {
        List<UnaryOperator<UctBuilder>> features = List.of(
                builder -> builder.rave(100),
                builder -> builder.maxNodes(200),
                builder -> builder.transpositions(true),
                builder -> builder.expansionThreshold(8),
                builder -> builder.selection(Selections.ucb1Tuned()),
                builder -> builder.selection(Selections.puct()).rootNoise(0.25, 0.3),
                builder -> builder.finalChoice(FinalChoice.LOWER_BOUND).treeView(20));
        for (UnaryOperator<UctBuilder> feature : features) {
            cluster.settings = feature;
            Decision<Integer> decision = cluster.planner(scheme).search("", Budget.simulations(1_500));
            assertCounts(decision, 1_500);
            assertThat(decision.action()).isEqualTo(BEST);
        }
    }

    @ParameterizedTest
    @EnumSource
    void stopsEarlyOnceTheLeadIsSafe(Scheme scheme) {
        cluster.settings = builder -> builder.stopEarly(true);
        Decision<Integer> decision = cluster.planner(scheme).search("", Budget.simulations(20_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.DECIDED);
        assertThat(decision.simulations()).isBetween(10_000L, 14_000L);
        assertCounts(decision, decision.simulations());
    }

    @ParameterizedTest
    @EnumSource
    void provesAGame(Scheme scheme) {
        Supplier<UctSetup<Integer, Integer>> setups =
                () -> Problems.uct().ticker(cluster.net::nanoTime).problem(new Problems.Nim());
        Decision<Integer> decision =
                planner(scheme, Codec.integers(), setups).search(Problems.Nim.start(10), Budget.simulations(1_000_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(decision.action()).isEqualTo(2);
        assertThat(decision.value()).isEqualTo(1);
        assertThat(decision.actions().get(0).isProven()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void plansUnderChanceInTheProblemsOwnUnits(Scheme scheme) {
        Supplier<UctSetup<Integer, Integer>> setups =
                () -> Problems.uct().ticker(cluster.net::nanoTime).horizon(12).problem(new Problems.Slope());
        Decision<Integer> decision = planner(scheme, Codec.integers(), setups).search(1, Budget.simulations(5_000));

        assertCounts(decision, 5_000);
        assertThat(decision.action()).isEqualTo(-1);
        assertThat(decision.value()).isBetween(-2_000.0, -1_200.0);
        assertThat(decision.cutOffs()).isBetween(1L, 500L);
    }

    @ParameterizedTest
    @EnumSource
    void aGameCutOffBeforeAnyPayoffStillCounts(Scheme scheme) {
        Supplier<UctSetup<String, Integer>> setups =
                () -> Problems.uct().ticker(cluster.net::nanoTime).horizon(5).problem(new ScriptedCluster.Moves());
        Decision<Integer> decision = planner(scheme, TEXT, setups).search("", Budget.simulations(500));

        assertCounts(decision, 500);
        assertThat(decision.cutOffs()).isEqualTo(500);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT_WITHOUT_EXCHANGE", "LEAVES_IN_ROUNDS"})
    void aSeedRepeatsTheResultWhateverTheTiming(Scheme scheme) {
        SplittableRandom jitter = new SplittableRandom(7);
        ScriptedCluster uneven = new ScriptedCluster(() -> jitter.nextLong(20 * MILLISECOND), "a", "b", "c");
        uneven.net.slowDown("b", 3);

        assertThat(uneven.planner(scheme)
                        .search("", Budget.simulations(2_000), Duration.ofMillis(70), each -> {})
                        .actions())
                .isEqualTo(cluster.planner(scheme)
                        .search("", Budget.simulations(2_000))
                        .actions());
    }

    @Test
    void refusesByNameWhatCannotWork() {
        Workers<String, Integer> leaves = Workers.leaves(cluster.net, cluster.definition);
        Workers<String, Integer> root = Workers.root(cluster.net, cluster.definition);
        Game<String, Integer> game = new ScriptedCluster.Moves();

        assertRefused(
                () -> Problems.uct().gumbel(4, 1).problem(game).workers(root).build(), "gumbel");
        assertRefused(
                () -> Problems.uct().gumbel(4, 1).problem(game).workers(leaves).build(), "gumbel");
        assertRefused(
                () -> Problems.uct().threads(2).problem(game).workers(leaves).build(), "threads");
        assertRefused(
                () -> Problems.uct().rave(10).problem(game).workers(leaves).build(), "actionKeys");
        assertRefused(
                () -> Problems.uct()
                        .problem(game)
                        .batchEvaluator(4, () -> batch -> {})
                        .workers(leaves)
                        .build(),
                "batchEvaluator");
        assertRefused(() -> root.copies(2), "copies applies to Workers.leaves");
        assertRefused(leaves::withoutExchange, "withoutExchange applies to Workers.root");
        assertRefused(() -> leaves.copies(0), "at least 1");
        assertRefused(() -> leaves.inRounds(1_025), "from 1 to 1024");
        assertRefused(() -> root.exchangeEvery(Duration.ZERO), "from 1 ms");
        assertRefused(() -> SearchWorker.of(0, cluster.definition), "threads");
        assertRefused(
                () -> SearchWorker.of(1, cluster.definition, cluster.definition), "moves version 1 is defined twice");
    }

    @Test
    void onlyLeafSearchTakesSampledActions() {
        Supplier<UctSetup<Integer, Integer>> setups = () -> Problems.uct()
                .ticker(cluster.net::nanoTime)
                .problem(new Problems.Bandit(ActionSpace.sampled(rng -> rng.nextInt(100)), 0));

        assertCounts(planner(Scheme.LEAVES, Codec.integers(), setups).search(0, Budget.simulations(300)), 300);
        assertRefused(
                () -> planner(Scheme.ROOT, Codec.integers(), setups).search(0, Budget.simulations(300)),
                "finite actions");
    }

    private <S> Planner<S, Integer> planner(Scheme scheme, Codec<S> states, Supplier<UctSetup<S, Integer>> setups) {
        ProblemDefinition<S, Integer> definition =
                ProblemDefinition.of("other", 1, states, Codec.integers(), parameters -> setups.get());
        cluster.net.workers().forEach(worker -> cluster.net.join(worker, SearchWorker.of(1, definition)::handle));
        return setups.get().workers(scheme.on(cluster.net, definition)).build();
    }

    private static void assertRefused(Runnable call, String words) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(words);
    }
}
