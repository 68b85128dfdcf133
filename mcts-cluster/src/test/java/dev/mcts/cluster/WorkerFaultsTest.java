package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.BEST;
import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static dev.mcts.cluster.ScriptedCluster.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.cluster.ScriptedCluster.Scheme;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.core.Selections;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Workers that join, die or lag, on a network that does its worst. */
class WorkerFaultsTest {
    private final ScriptedCluster cluster = new ScriptedCluster("a", "b");

    @Property(tries = 25, seed = "1")
    void repeatedDelayedAndReorderedMessagesCountNothingTwice(@ForAll Scheme scheme, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        ScriptedCluster chaos = new ScriptedCluster(() -> random.nextLong(250 * MILLISECOND), "a", "b", "c");
        chaos.net.repeatMessages();
        Planner<String, Integer> planner = chaos.planner(scheme);

        for (int search = 0; search < 2; search++) {
            Decision<Integer> decision = planner.search("", Budget.simulations(1_500));
            assertCounts(decision, 1_500);
            assertThat(report(decision).localSimulations()).isZero();
            planner.reset();
        }
    }

    @Property(tries = 50, seed = "2")
    void theBudgetIsMetWheneverWorkersDieFallSilentOrJoin(@ForAll Scheme scheme, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        ScriptedCluster chaos = new ScriptedCluster(() -> random.nextLong(5 * MILLISECOND), "a", "b", "c");
        chaos.net.after(random.nextLong(400 * MILLISECOND), () -> chaos.net.kill("a"));
        chaos.net.after(random.nextLong(400 * MILLISECOND), () -> chaos.net.mute("b"));
        chaos.net.after(random.nextLong(400 * MILLISECOND), () -> chaos.net.slowDown("c", random.nextInt(1, 2_000)));
        chaos.net.after(random.nextLong(2_000 * MILLISECOND), () -> chaos.join("d"));

        assertCounts(chaos.planner(scheme).search("", Budget.simulations(1_000)), 1_000);
    }

    @ParameterizedTest
    @EnumSource
    void aWorkerThatNeverAnswersDoesNotHoldUpTheOther(Scheme scheme) {
        cluster.net.after(50 * MILLISECOND, () -> cluster.net.mute("a"));
        Decision<Integer> decision = cluster.planner(scheme).search("", Budget.simulations(3_000));

        assertCounts(decision, 3_000);
        assertThat(report(decision).simulationsByWorker().get("b")).isGreaterThan(2_900);
        assertThat(report(decision).reissuedRequests()).isBetween(1L, 2L);
        assertThat(cluster.net.nanoTime()).isLessThan((scheme == Scheme.LEAVES ? 3_000 : 4_500) * MILLISECOND);
    }

    @Test
    void aDeadRootWorkersReportStaysAndTheRestOfItsGrantRunsElsewhere() {
        // Its first grant is 500, and the period lets it run 300.
        cluster.net.after(301 * MILLISECOND, () -> cluster.net.kill("a"));
        Workers<String, Integer> workers =
                Workers.root(cluster.net, cluster.definition).exchangeEvery(Duration.ofMillis(300));
        Decision<Integer> decision = cluster.setup().workers(workers).build().search("", Budget.simulations(2_000));

        assertCounts(decision, 2_000);
        assertThat(report(decision).simulationsByWorker()).isEqualTo(Map.of("a", 300L, "b", 1_700L));
        assertThat(report(decision).lostWorkers()).containsExactly("a");
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void thePlannerSearchesAloneUntilAWorkerJoins(Scheme scheme) {
        ScriptedCluster empty = new ScriptedCluster();
        empty.net.after(500 * MILLISECOND, () -> empty.join("late"));
        Decision<Integer> decision = empty.planner(scheme).search("", Budget.simulations(2_000));

        assertCounts(decision, 2_000);
        assertThat(decision.action()).isEqualTo(BEST);
        assertThat(report(decision).localSimulations()).isBetween(500L, 600L);
    }

    @ParameterizedTest
    @EnumSource
    void repliesToThePreviousSearchChangeNothing(Scheme scheme) {
        cluster.net.slowDown("a", 80);
        Planner<String, Integer> planner = cluster.planner(scheme);
        planner.search("", Budget.until(() -> cluster.net.nanoTime() > 10 * MILLISECOND));
        long played = cluster.rollouts;
        planner.reset();

        assertThat(played).isPositive();
        assertCounts(planner.search("3", Budget.simulations(1_000)), 1_000);
    }

    @Test
    void aLeafWorkerThatWasOnlyLateGetsWorkAgain() {
        cluster.net.after(20 * MILLISECOND, () -> cluster.net.slowDown("a", 1_500));
        cluster.net.after(25 * MILLISECOND, () -> cluster.net.slowDown("a", 1));
        Decision<Integer> decision = cluster.planner(Scheme.LEAVES).search("", Budget.simulations(12_000));

        assertCounts(decision, 12_000);
        assertThat(report(decision).reissuedRequests()).isPositive();
        assertThat(report(decision).simulationsByWorker().get("a")).isGreaterThan(1_000);
    }

    @ParameterizedTest
    @EnumSource
    void simulationsOfSeveralSecondsSoonCountAsNormal(Scheme scheme) {
        cluster.onRollout = leaf -> cluster.net.spend(3_000 * MILLISECOND);
        Planner<String, Integer> planner = cluster.planner(scheme);
        planner.search("", Budget.simulations(20));
        planner.reset();
        Decision<Integer> decision = planner.search("", Budget.simulations(20));

        assertCounts(decision, 20);
        assertThat(report(decision).simulationsByWorker().values()).hasSize(2).allMatch(count -> count >= 5);
    }

    @Test
    void aSlowWorkerHoldsBackOnlySynchronousSearch() {
        ToLongFunction<Scheme> simulations = scheme -> {
            ScriptedCluster uneven = new ScriptedCluster("a", "b", "slow");
            uneven.net.slowDown("slow", 10);
            return uneven.planner(scheme)
                    .search("", Budget.time(Duration.ofSeconds(1)))
                    .simulations();
        };

        assertThat(simulations.applyAsLong(Scheme.LEAVES)).isBetween(2_000L, 2_100L);
        assertThat(simulations.applyAsLong(Scheme.LEAVES_IN_ROUNDS)).isLessThan(310);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void aSlowNetworkLeavesWorkersLittleIdleTime(Scheme scheme) {
        ScriptedCluster far = new ScriptedCluster(() -> 15 * MILLISECOND, "a", "b");

        assertThat(far.planner(scheme)
                        .search("", Budget.time(Duration.ofSeconds(10)))
                        .simulations())
                .isGreaterThan(17_000);
    }

    @ParameterizedTest
    @EnumSource
    void aProblemThatThrowsFailsTheSearchAndIsNotRetried(Scheme scheme) {
        Planner<String, Integer> planner = cluster.planner(scheme);
        cluster.onRollout = leaf -> {
            if (cluster.rollouts == 150) {
                throw new StackOverflowError("too deep");
            }
        };

        assertThatThrownBy(() -> planner.search("", Budget.simulations(1_000)))
                .isInstanceOf(WorkerException.class)
                .hasMessageMatching("(?s)worker [ab]: java.lang.StackOverflowError: too deep.*WorkerFaultsTest.*");
        assertThat(planner.search("", Budget.simulations(500)).simulations()).isEqualTo(500);
    }

    @ParameterizedTest
    @EnumSource(names = {"LEAVES", "LEAVES_IN_ROUNDS", "LEAVES_COPIED"})
    void noMarkOutlivesASearch(Scheme scheme) {
        List<Double> seen = new ArrayList<>();
        cluster.settings = builder -> builder.selection((edges, exploration) -> {
            seen.add(edges.totalVisits());
            return Selections.ucb1().select(edges, exploration);
        });
        cluster.net.after(30 * MILLISECOND, () -> cluster.net.mute("a"));
        Planner<String, Integer> planner = cluster.planner(scheme);
        long visits = ScriptedCluster.visits(planner.search("", Budget.time(Duration.ofMillis(100))));

        seen.clear();
        planner.search("", Budget.simulations(1));
        assertThat(seen.get(0)).isEqualTo((double) visits);
    }

    @Test
    void copiesSendOneLeafToSeveralWorkers() {
        List<String> leaves = new ArrayList<>();
        cluster.onRollout = leaves::add;
        cluster.planner(Scheme.LEAVES_COPIED).search("", Budget.simulations(2));

        assertThat(leaves).hasSize(2).containsOnly(leaves.get(0));
    }
}
