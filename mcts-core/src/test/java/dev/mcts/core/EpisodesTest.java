package dev.mcts.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Policy;
import dev.mcts.api.Step;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class EpisodesTest {
    /** Counts down to 0. A step pays its action, plus up to {@code noise}. */
    private record Countdown(double noise, double discount) implements Mdp<Integer, Integer> {
        @Override
        public ActionSpace<Integer> actions(Integer left) {
            return ActionSpace.range(0, 1);
        }

        @Override
        public Step<Integer> step(Integer left, Integer action, UniformRandomProvider rng) {
            return new Step<>(left - 1, action + noise * rng.nextDouble());
        }

        @Override
        public boolean isTerminal(Integer left) {
            return left == 0;
        }
    }

    private static final Countdown NOISY = new Countdown(100, 1);
    private static final int ENDLESS = -1;
    private static final Policy<Integer, Integer> WORK = (left, rng) -> 1;
    private static final Policy<Integer, Integer> REST = (left, rng) -> 0;
    private static final Policy<Integer, Integer> COIN = (left, rng) -> rng.nextInt(2);

    @Test
    void discountsTheRewards() {
        Comparison comparison = Episodes.of(new Countdown(0, 0.5), 3)
                .count(2)
                .policy("work", WORK)
                .play();

        assertThat(comparison.returns("work")).containsExactly(1.75, 1.75);
        assertThat(comparison.cutOffs("work")).isZero();
    }

    @Test
    void returnsDependOnTheSeedAlone() {
        double[] alone = randomEpisodes()
                .count(50)
                .threads(1)
                .policy("coin", COIN)
                .play()
                .returns("coin");
        Episodes<Integer, Integer> crowd =
                randomEpisodes().count(80).threads(5).policy("work", WORK).policy("coin", COIN);

        assertThat(alone).doesNotHaveDuplicates();
        assertThat(crowd.play().returns("coin")).hasSize(80).startsWith(alone);
        assertThat(crowd.seed(1).play().returns("coin")).doesNotContain(alone);
    }

    @Test
    void sharedChanceCancelsInTheDifference() {
        Comparison comparison =
                Episodes.of(NOISY, 4).policy("work", WORK).policy("rest", REST).play();

        assertThat(comparison.meanReturn("work").margin()).isGreaterThan(4);
        assertThat(comparison.difference("work", "rest").mean()).isCloseTo(4, within(1e-9));
        assertThat(comparison.difference("work", "rest").margin()).isLessThan(1e-9);
    }

    @Test
    void cutsOffAnEndlessEpisodeAndSaysSo() {
        Comparison comparison = Episodes.of(new Countdown(0, 1), ENDLESS)
                .count(3)
                .maxSteps(7)
                .policy("a\n%d", WORK)
                .play();

        assertThat(comparison.toString())
                .hasLineCount(2)
                .contains("3 episodes", "a %d  7.000 +/- 0.000", "(3 cut off)");
    }

    @Test
    void endsADiscountedEpisodeOnceTheRestIsNegligible() {
        AtomicInteger steps = new AtomicInteger();
        Comparison comparison = Episodes.of(new Countdown(0, 0.5), ENDLESS)
                .count(1)
                .policy("work", (left, rng) -> Integer.signum(steps.incrementAndGet()))
                .play();

        assertThat(steps).hasValue(20);
        assertThat(comparison.meanReturn("work").mean()).isCloseTo(2, within(1e-5));
    }

    @Test
    void timesTheChoicesByItsTicker() {
        AtomicInteger clock = new AtomicInteger();
        Comparison comparison = randomEpisodes()
                .threads(1)
                .ticker(() -> clock.addAndGet(250))
                .policy("work", WORK)
                .play();

        assertThat(comparison.timePerStep("work")).hasNanos(250);
    }

    @Test
    void reportsEachEpisode() {
        AtomicInteger reports = new AtomicInteger();
        randomEpisodes()
                .count(9)
                .afterEach(reports::incrementAndGet)
                .policy("a", WORK)
                .policy("b", REST)
                .play();

        assertThat(reports).hasValue(18);
    }

    @Test
    void aFailureStopsEndlessEpisodesAndReachesTheCaller() {
        RuntimeException failure = new ArithmeticException("broken");
        Episodes<Integer, Integer> episodes = Episodes.of(NOISY, ENDLESS)
                .maxSteps(Integer.MAX_VALUE)
                .threads(2)
                .policy("work", WORK)
                .policy("broken", (left, rng) -> {
                    throw failure;
                });

        assertThatThrownBy(episodes::play).isSameAs(failure);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("mcts-episodes"));
    }

    @Test
    void anInterruptCancelsAndStaysSet() {
        Episodes<Integer, Integer> episodes =
                Episodes.of(NOISY, ENDLESS).maxSteps(Integer.MAX_VALUE).policy("work", WORK);
        Thread.currentThread().interrupt();

        assertThatThrownBy(episodes::play).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void namesABrokenProblem() {
        assertThatThrownBy(Episodes.of(new Countdown(Double.NaN, 1), 3).policy("work", WORK)::play)
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("step(3, 1)", "NaN");
        assertThatThrownBy(Episodes.of(new Countdown(0, 2), 3).policy("work", WORK)::play)
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("discount");
        assertThatThrownBy(Episodes.of(new Countdown(0, 1), 3).policy("idle", (left, rng) -> null)::play)
                .isInstanceOf(ModelException.class)
                .hasMessage("policy(3) returned null.");
    }

    @Test
    void refusesBadSettings() {
        Episodes<Integer, Integer> episodes = randomEpisodes();

        assertThatIllegalStateException().isThrownBy(episodes::play);
        assertThatIllegalArgumentException().isThrownBy(() -> episodes.count(0)).withMessageContaining("count");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> episodes.threads(0))
                .withMessageContaining("threads");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> episodes.maxSteps(0))
                .withMessageContaining("maxSteps");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> episodes.policy("a", WORK).policy("a", REST));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> episodes.play().returns("b"))
                .withMessageContaining("[a]");
    }

    private static Episodes<Integer, Integer> randomEpisodes() {
        return Episodes.withRandomStarts(NOISY, rng -> 1 + rng.nextInt(5));
    }
}
