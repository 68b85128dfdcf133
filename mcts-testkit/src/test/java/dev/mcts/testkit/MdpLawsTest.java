package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.Step;
import dev.mcts.testkit.internal.Law;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MdpLawsTest {
    @Test
    void soundProblemPassesEvenTheOptionalLaws() {
        assertThatMdp(new Line())
                .expectingCoordinatesInsideBounds()
                .expectingThreadSafety()
                .obeysContractFrom(0);
    }

    @Test
    void endlessEpisodesPass() {
        check(new Line() {
            @Override
            public boolean isTerminal(Integer place) {
                return false;
            }
        });
    }

    @Test
    void aTerminalStateNeedsNoCoordinates() {
        check(new Line() {
            @Override
            public double[] coordinates(Integer place) {
                return isTerminal(place) ? new double[0] : super.coordinates(place);
            }
        });
    }

    @Test
    void aHugeRangeOfActionsPasses() {
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.range(-1_000_000_000, 1_000_000_000);
            }

            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return super.step(place, Integer.signum(direction), rng);
            }
        };
        assertThatMdp(line).withSteps(20).obeysContractFrom(0);
    }

    @Test
    void aCacheThatOnlyFillsPasses() {
        check(new Line() {
            private final Map<Integer, ActionSpace<Integer>> cache = new HashMap<>();

            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return cache.computeIfAbsent(place, super::actions);
            }
        });
    }

    @Test
    void anExceptionIsABreachAndItsCause() {
        RuntimeException thrown = new IndexOutOfBoundsException("100% wrong");
        Line line = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                if (place == 2) {
                    throw thrown;
                }
                return super.step(place, direction, rng);
            }
        };
        assertBreaks(Law.NO_EXCEPTIONS, () -> check(line), "step(2, ", "100% wrong", "Actions: [1, 1, ")
                .cause()
                .isSameAs(thrown);
    }

    @Test
    void nulls() {
        Line noStep = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return null;
            }
        };
        Line noState = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return new Step<>(null, 0);
            }
        };
        Line noAction = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.of(Arrays.asList(1, null));
            }
        };
        assertBreaks(Law.NO_NULLS, () -> check(noStep), "step(0, ", "returned null");
        assertBreaks(Law.NO_NULLS, () -> check(noState), "gave a null state");
        assertBreaks(Law.NO_NULLS, () -> check(noAction), "actions(0) holds null");
    }

    @Test
    void rareChanceFromOutsideTheGenerator() {
        Line line = new Line() {
            private final Random own = new Random(1);

            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return super.step(place, own.nextInt(100) == 0 ? 0 : direction, rng);
            }
        };
        assertBreaks(Law.REPEATABLE, () -> check(line), "step(", "and then");
    }

    @Test
    void aSamplerWithItsOwnChance() {
        Random own = new Random(1);
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.sampled(rng -> own.nextInt(2));
            }
        };
        assertBreaks(Law.REPEATABLE, () -> check(line), "the sampler of actions(");
    }

    @Test
    void aSamplerThatFailsItsOwnTest() {
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.sampled(rng -> rng.nextInt(2), stride -> stride > 0);
            }
        };
        assertBreaks(Law.LEGAL_SAMPLES, () -> check(line), "drew 0, which it says is not legal");
    }

    @Test
    void aCounterInTheProblem() {
        Line line = new Line() {
            int steps;

            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                steps++;
                return super.step(place, direction, rng);
            }

            @Override
            public String toString() {
                return "a line after " + steps + " steps";
            }
        };
        assertBreaks(Law.PROBLEM_UNCHANGED, () -> check(line), "changed the field steps of the problem");
    }

    @Test
    void scratchSpaceThatEndsAsItBegan() {
        Line line = new Line() {
            private final double[] point = {0};

            @Override
            public double[] coordinates(Integer place) {
                point[0] = place;
                return point;
            }
        };
        assertBreaks(Law.PROBLEM_UNCHANGED, () -> check(line), "changed the field point of the problem");
    }

    @Test
    void anEndThatTheProblemRemembers() {
        AtomicBoolean done = new AtomicBoolean();
        Line line = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                done.set(place + direction == 6);
                return super.step(place, direction, rng);
            }

            @Override
            public boolean isTerminal(Integer place) {
                return done.get();
            }
        };
        assertBreaks(Law.PROBLEM_UNCHANGED, () -> check(line), "state 5, isTerminal gave false and then true");
    }

    @Test
    void noActionsInALiveState() {
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return place == 3 ? ActionSpace.of(List.of()) : super.actions(place);
            }
        };
        assertBreaks(Law.HAS_ACTIONS, () -> check(line), "actions(3) is empty", "Start: 0\nActions: [1, 1, 1]\n");
    }

    @Test
    void anActionTwice() {
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.of(List.of(1, 3 - place));
            }
        };
        assertBreaks(Law.DISTINCT_ACTIONS, () -> assertThatMdp(line).obeysContractFrom(1), "actions(2) holds 1 twice");
    }

    @Test
    void shuffledActions() {
        Random own = new Random(1);
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.of(own.nextBoolean() ? List.of(-1, 1) : List.of(1, -1));
            }
        };
        assertBreaks(Law.STABLE_ORDER, () -> check(line), "[-1, 1]", "[1, -1]");
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY})
    void numbersThatAreNotFinite(double bad) {
        Line reward = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return new Step<>(Math.max(0, place + direction), place + direction == 6 ? bad : 0);
            }
        };
        Line coordinate = new Line() {
            @Override
            public double[] coordinates(Integer place) {
                return new double[] {place == 2 ? bad : 0};
            }
        };
        assertBreaks(Law.FINITE_NUMBERS, () -> check(reward), "reward of step(5, 1) gave " + bad, "[1, 1, 1, 1, 1, 1]");
        assertBreaks(Law.FINITE_NUMBERS, () -> check(coordinate), "coordinates(2) gave " + bad, "Actions: [1, 1]");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.1, 95, Double.NaN})
    void aDiscountOutOfRange(double discount) {
        Line line = new Line() {
            @Override
            public double discount() {
                return discount;
            }
        };
        assertBreaks(Law.DISCOUNT_RANGE, () -> check(line), "discount() gave " + discount, "Actions: []");
    }

    @Test
    void coordinatesOfTheWrongLength() {
        Line line = new Line() {
            @Override
            public double[] coordinates(Integer place) {
                return new double[] {place, 1};
            }
        };
        assertBreaks(Law.COORDINATE_LENGTH, () -> check(line), "gave [0.0, 1.0], but the bounds are [0.0, 5.0]");
    }

    @Test
    void coordinatesOutsideTheBoundsOnlyOnRequest() {
        Line line = new Line() {
            @Override
            public Box bounds() {
                return Box.of(0, 3);
            }
        };
        check(line);
        assertBreaks(
                Law.INSIDE_BOUNDS,
                () -> assertThatMdp(line).expectingCoordinatesInsideBounds().obeysContractFrom(0),
                "coordinates(4) gave [4.0], outside [0.0, 3.0]",
                "Actions: [1, 1, 1, 1]");
    }

    @Test
    void episodesMayUseEveryAllowedStepButNoMore() {
        Line forwards = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.of(List.of(1));
            }
        };
        assertThatMdp(forwards).expectingEndWithin(6).obeysContractFrom(0);
        assertBreaks(
                Law.EPISODES_END,
                () -> assertThatMdp(forwards).expectingEndWithin(5).obeysContractFrom(0),
                "5 is still live after 5 steps");
    }

    @Test
    void aSharedBufferOnlyOnRequest() {
        AtomicInteger buffer = new AtomicInteger();
        Line line = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                buffer.set(place);
                LockSupport.parkNanos(1);
                return super.step(buffer.get(), direction, rng);
            }
        };
        MdpAssert<Integer> laws = assertThatMdp(line).withSteps(100).obeysContractFrom(0);
        assertBreaks(Law.THREAD_SAFE, () -> laws.expectingThreadSafety().obeysContractFrom(0), "one thread alone got");
    }

    @Test
    void aCallThatBlocksIsInterrupted() throws InterruptedException {
        CountDownLatch released = new CountDownLatch(1);
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                while (place == 1 && !Thread.currentThread().isInterrupted()) {
                    LockSupport.park();
                }
                if (place == 1) {
                    released.countDown();
                }
                return super.actions(place);
            }
        };
        assertBreaks(
                Law.CALLS_RETURN,
                () -> assertThatMdp(line).withTimeout(Duration.ofSeconds(2)).obeysContractFrom(0),
                "actions(1) had not returned after 2000 ms");
        released.await();
    }

    private static void check(Line line) {
        assertThatMdp(line).obeysContractFrom(0);
    }
}
