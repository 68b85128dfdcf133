package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.stats;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.core.fixtures.Bluff;
import dev.mcts.core.fixtures.Bluff.Hand;
import dev.mcts.core.fixtures.Bluff.View;
import dev.mcts.core.fixtures.Searches;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class HiddenGameTest {
    private static final int MANY = Integer.MAX_VALUE;

    /** Player 1 wins by naming what player 0 played, which is hidden, or else the card. */
    private static final class Guess extends Bluff {
        private final boolean namesCard;

        Guess(int tables, boolean namesCard) {
            super(tables, 1);
            this.namesCard = namesCard;
        }

        @Override
        public boolean isTerminal(Hand hand) {
            return hand.moves().size() == 2;
        }

        @Override
        public double payoff(Hand hand, int player) {
            int secret = namesCard ? hand.card() : hand.moves().get(0);
            return (hand.moves().get(1) == secret) == (player == 1) ? 1 : -1;
        }

        @Override
        public View view(Hand hand, int player) {
            return player == 0 ? super.view(hand, 0) : new View(hand.table(), -1, List.of());
        }

        @Override
        public Hand sample(View view, UniformRandomProvider rng) {
            return view.card() < 0
                    ? new Hand(view.table(), rng.nextInt(2), List.of(rng.nextInt(2)))
                    : super.sample(view, rng);
        }
    }

    @Test
    void bluffsAndCallsAtTheEquilibriumOfASmallGame() {
        Planner<View, Integer> planner = uct(1).build(new Bluff(1, 1));

        assertThat(planner.search(Bluff.LOW, simulations(20_000)).probability(1))
                .isCloseTo(1 / 3.0, within(0.05));
        assertThat(planner.search(Bluff.FACING_A_BET, simulations(0)).probability(1))
                .isCloseTo(2 / 3.0, within(0.05));
        assertThat(planner.search(new View(0, 1, List.of()), simulations(0)).probability(1))
                .isGreaterThan(0.99);
    }

    @Test
    void nobodyReactsToAHiddenMove() {
        Planner<View, Integer> planner = uct(1).build(new Guess(1, false));
        Decision<Integer> first = planner.search(Bluff.LOW, simulations(10_000));

        assertThat(first.value()).isCloseTo(0, within(0.15));
        assertThat(planner.search(new View(0, -1, List.of()), simulations(0)).probability(0))
                .isCloseTo(0.5, within(0.05));
        // The first player may mix by the card, which the other does not see.
        assertThat(first.probability(0)
                        + planner.search(new View(0, 1, List.of()), simulations(0))
                                .probability(0))
                .isCloseTo(1, within(0.1));
    }

    @Test
    void aSearchForOneSeatTellsTheNextNothing() {
        long right = IntStream.range(0, 40)
                .filter(seed -> {
                    Planner<View, Integer> planner = uct(seed).build(new Guess(MANY, true));
                    planner.search(new View(0, seed % 2, List.of()), simulations(100));
                    return planner.search(new View(0, -1, List.of()), simulations(4))
                                    .action()
                            == seed % 2;
                })
                .count();

        assertThat(right).isBetween(10L, 30L);
    }

    @Test
    void expectsGoodRepliesInALargeGame() {
        Decision<Integer> decision =
                uct(1).build(new Bluff(MANY, 1)).search(new View(0, 1, List.of()), simulations(1_000));

        // Against random replies a bet would be worth 1.5.
        assertThat(decision.probability(1)).isEqualTo(1);
        assertThat(decision.value()).isBetween(1.0, 1.1);
    }

    @Test
    void answersFromSamplesWhereTheWholeGameNeverGoes() {
        Decision<Integer> decision = uct(1).build(new Bluff(1, 1)).search(new View(7, 1, List.of()), simulations(200));

        assertThat(decision.probability(1)).isEqualTo(1);
        assertThat(Searches.visits(decision)).isEqualTo(100);
    }

    @Test
    void doesNotAnswerFromATableThatHasHardlyLearned() {
        // Each takes 1 to 3 of 9 matches, and the last match wins. Only taking 1 wins by force.
        Bluff nim = new Bluff(1, 1) {
            @Override
            public int player(Hand hand) {
                return hand.moves().size() % 2;
            }

            @Override
            public List<Integer> actions(Hand hand) {
                return List.of(1, 2, 3);
            }

            @Override
            public boolean isTerminal(Hand hand) {
                return hand.moves().stream().mapToInt(taken -> taken).sum() >= 9;
            }

            @Override
            public double payoff(Hand hand, int player) {
                return player == player(hand) ? -1 : 1;
            }
        };

        assertThat(uct(1).build(nim).search(Bluff.LOW, simulations(1_500)).probability(1))
                .isEqualTo(1);
    }

    @Test
    void countsAHorizonFromTheViewInASmallGameToo() {
        // Two moves from the start would end before the third, which decides this game.
        Bluff late = new Bluff(1, 1) {
            @Override
            public int player(Hand hand) {
                return 0;
            }

            @Override
            public boolean isTerminal(Hand hand) {
                return hand.moves().size() == 3;
            }

            @Override
            public double payoff(Hand hand, int player) {
                return hand.moves().get(1) * hand.moves().get(2) * (1 - 2 * player);
            }
        };

        assertThat(uct(1).horizon(2)
                        .build(late)
                        .search(new View(0, 0, List.of(0)), simulations(1_000))
                        .probability(1))
                .isEqualTo(1);
    }

    @Test
    void playsOnlyLegalActionsEvenIfAViewForgetsThem() {
        for (int tables : new int[] {1, MANY}) {
            Bluff drawing = new Bluff(tables, 1) {
                @Override
                public List<Integer> actions(Hand hand) {
                    return hand.moves().isEmpty() ? List.of(0, 1) : List.of(0, 1 + hand.card());
                }

                @Override
                public Hand next(Hand hand, Integer action, UniformRandomProvider rng) {
                    assertThat(actions(hand)).contains(action);
                    return super.next(new Hand(hand.table(), rng.nextInt(2), hand.moves()), action, rng);
                }
            };

            assertThat(uct(1).build(drawing).search(Bluff.LOW, simulations(300)).simulations())
                    .isEqualTo(300);
            assertThatThrownBy(() -> uct(1).build(drawing).search(Bluff.FACING_A_BET, simulations(0)))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll("actions(", "[0, 1]", "[0, 2]");
        }
    }

    @Test
    void hooksValueTheLeavesOfALargeGame() {
        Bluff game = new Bluff(MANY, 1);

        assertThat(stats(
                                uct(1).problem(game)
                                        .evaluator((hand, player) -> 7)
                                        .build()
                                        .search(Bluff.LOW, simulations(2)),
                                1)
                        .value())
                .isEqualTo(7);
        assertThat(stats(uct(1).problem(game).rollout((hand, rng) -> 1).build().search(Bluff.LOW, simulations(2)), 1)
                        .value())
                .isEqualTo(-2);
    }

    @Test
    void showsBothViewsOfASampleThatForgets() {
        Bluff forgetful = new Bluff(1, 1) {
            @Override
            public Hand sample(View view, UniformRandomProvider rng) {
                return start(rng);
            }
        };

        assertThatThrownBy(() -> uct(1).build(forgetful).search(Bluff.LOW, simulations(0)))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("sample(", "given:   " + Bluff.LOW, "sampled: " + new View(0, 1, List.of()));
    }

    @Test
    void refusesViewsThatAreNullUnequalOrOfAFinishedGame() {
        AtomicInteger calls = new AtomicInteger();
        Bluff unequal = new Bluff(1, 1) {
            @Override
            public View view(Hand hand, int player) {
                return hand.card() == 1 ? null : new View(calls.incrementAndGet(), 0, List.of());
            }
        };

        assertThatThrownBy(() -> uct(1).build(unequal).search(Bluff.LOW, simulations(1)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("unequal views");
        assertThatThrownBy(() -> uct(1).build(unequal).search(new View(0, 1, List.of()), simulations(1)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("returned null");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).build(new Bluff(1, 1)).search(new View(0, 0, List.of(0)), simulations(1)))
                .withMessageContaining("finished game");
    }
}
