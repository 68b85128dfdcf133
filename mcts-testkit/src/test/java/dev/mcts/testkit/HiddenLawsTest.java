package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatPomdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Pomdp;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.WeightedPomdp;
import dev.mcts.testkit.internal.Law;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Group;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

@SuppressWarnings("ClassCanBeStatic") // jqwik runs only inner classes as groups.
class HiddenLawsTest {
    /** A bit that is drawn anew at every step, and read rightly four times in five. */
    static class Sensor implements WeightedPomdp<Integer, String, Object> {
        @Override
        public ActionSpace<String> actions(Integer bit) {
            return ActionSpace.of(List.of("read"));
        }

        @Override
        public ObservedStep<Integer, Object> step(Integer bit, String action, UniformRandomProvider rng) {
            int next = rng.nextInt(2);
            return new ObservedStep<>(next, rng.nextInt(5) == 0 ? 1 - next : next, 0);
        }

        @Override
        public double likelihood(Integer bit, String action, Integer next, Object reading) {
            return reading.equals(next) ? 0.8 : 0.2;
        }

        @Override
        public boolean isTerminal(Integer bit) {
            return false;
        }
    }

    record Round(int card, int moves) {}

    /** Player 0 sees the card. Each player passes once. */
    static class Passing implements HiddenGame<Round, Object, String> {
        @Override
        public Round start(UniformRandomProvider rng) {
            return new Round(rng.nextInt(3), 0);
        }

        @Override
        public int player(Round round) {
            return round.moves;
        }

        @Override
        public List<String> actions(Round round) {
            return List.of("pass");
        }

        @Override
        public Round next(Round round, String action, UniformRandomProvider rng) {
            return new Round(round.card, round.moves + 1);
        }

        @Override
        public boolean isTerminal(Round round) {
            return round.moves == 2;
        }

        @Override
        public double payoff(Round round, int player) {
            return round.card;
        }

        @Override
        public Object view(Round round, int player) {
            return new Round(player == 0 ? round.card : -1, round.moves);
        }

        @Override
        public Round sample(Object view, UniformRandomProvider rng) {
            Round seen = (Round) view;
            return seen.card < 0 ? new Round(rng.nextInt(3), seen.moves) : seen;
        }
    }

    /** One bid each, from what a function offers each player. */
    record Bids(IntFunction<List<Integer>> offered) implements SimultaneousGame<List<Integer>, Integer> {
        @Override
        public List<Integer> actions(List<Integer> bids, int player) {
            return offered.apply(player);
        }

        @Override
        public List<Integer> next(List<Integer> bids, List<Integer> actions, UniformRandomProvider rng) {
            return actions;
        }

        @Override
        public boolean isTerminal(List<Integer> bids) {
            return !bids.isEmpty();
        }

        @Override
        public double payoff(List<Integer> bids, int player) {
            return bids.get(player);
        }
    }

    @Group
    class SoundPomdp implements PomdpContract<Integer, String, Object> {
        /** Its likelihoods leave out a factor that depends on the observation. */
        @Override
        public Pomdp<Integer, String, Object> pomdp() {
            return weighted((next, reading) -> (reading.equals(next) ? 4.0 : 1.0) * (reading.equals(0) ? 1 : 50));
        }

        @Override
        public Arbitrary<Integer> initialStates() {
            return Arbitraries.of(0, 1);
        }

        @Override
        public void configure(PomdpAssert<Integer> laws) {
            laws.withSteps(10);
        }
    }

    @Group
    class SoundHiddenGame implements HiddenGameContract<Round, Object, String> {
        @Override
        public HiddenGame<Round, Object, String> game() {
            return new Passing();
        }

        @Override
        public void configure(GameAssert<Round> laws) {
            laws.withSteps(10);
        }
    }

    @Group
    class SoundSimultaneousGame implements SimultaneousGameContract<List<Integer>, Integer> {
        @Override
        public SimultaneousGame<List<Integer>, Integer> game() {
            return new Bids(player -> List.of(player, 2));
        }

        @Override
        public Arbitrary<List<Integer>> initialStates() {
            return Arbitraries.just(List.of());
        }

        @Override
        public void configure(GameAssert<List<Integer>> laws) {
            laws.withSteps(10);
        }
    }

    @Test
    void likelihoodsArePositiveFiniteAndInProportion() {
        assertPomdpBreaks(
                Law.LIKELIHOOD_RANGE, weighted((next, reading) -> reading.equals(next) ? 1.0 : 0), "gave 0.0");
        assertPomdpBreaks(Law.FINITE_NUMBERS, weighted((next, reading) -> Double.NaN), "likelihood(");
        assertPomdpBreaks(
                Law.LIKELIHOOD_FITS, weighted((next, reading) -> reading.equals(next) ? 0.2 : 0.8), "times in");
        assertPomdpBreaks(Law.LIKELIHOOD_FITS, weighted((next, reading) -> 3.0), ", but likelihood(");
    }

    @Test
    void observationsAreValuesThatASeedRepeats() {
        AtomicInteger calls = new AtomicInteger();

        assertPomdpBreaks(Law.NO_NULLS, observing(() -> null), "null observation");
        assertPomdpBreaks(Law.VALUE_EQUALITY, observing(() -> new int[1]), "the observation of step");
        assertPomdpBreaks(Law.REPEATABLE, observing(calls::incrementAndGet), "the observation of step");
    }

    @Test
    void actionsTellNoSecret() {
        assertPomdpBreaks(
                Law.KNOWN_ACTIONS,
                new Sensor() {
                    @Override
                    public ActionSpace<String> actions(Integer bit) {
                        return ActionSpace.of(List.of("read " + bit));
                    }
                },
                "[read 0]",
                "[read 1]");
        assertGameBreaks(
                Law.KNOWN_ACTIONS,
                new Passing() {
                    @Override
                    public List<String> actions(Round round) {
                        return List.of("pass " + round.card);
                    }
                },
                "[pass 0]");
    }

    @Test
    void aSampleKeepsTheViewAndTheTurn() {
        assertGameBreaks(
                Law.SAMPLE_FITS_VIEW,
                new Passing() {
                    @Override
                    public Round sample(Object view, UniformRandomProvider rng) {
                        return new Round(2, ((Round) view).moves);
                    }
                },
                "given:   Round[card=0, moves=0]",
                "sampled: Round[card=2, moves=0]");
        assertGameBreaks(
                Law.SAMPLE_FITS_VIEW,
                new Passing() {
                    @Override
                    public Round sample(Object view, UniformRandomProvider rng) {
                        return new Round(0, 0);
                    }
                },
                "player 1 is not to move");
    }

    @Test
    void viewsAreValues() {
        assertGameBreaks(
                Law.VALUE_EQUALITY,
                new Passing() {
                    @Override
                    public Object view(Round round, int player) {
                        return new int[] {round.moves};
                    }
                },
                "view(");
    }

    @Test
    void everyPlayerHasDistinctActionsInOneOrder() {
        AtomicInteger calls = new AtomicInteger();

        assertBidsBreak(Law.HAS_ACTIONS, player -> player == 0 ? List.of(1) : List.of(), "actions([], 1) is empty");
        assertBidsBreak(Law.DISTINCT_ACTIONS, player -> List.of(1, 1), "holds 1 twice");
        assertBidsBreak(
                Law.STABLE_ORDER,
                player -> calls.incrementAndGet() % 2 == 0 ? List.of(1, 2) : List.of(2, 1),
                "and then");
    }

    private static Sensor weighted(BiFunction<Integer, Object, Double> likelihoods) {
        return new Sensor() {
            @Override
            public double likelihood(Integer bit, String action, Integer next, Object reading) {
                return likelihoods.apply(next, reading);
            }
        };
    }

    private static Sensor observing(Supplier<Object> observations) {
        return new Sensor() {
            @Override
            public ObservedStep<Integer, Object> step(Integer bit, String action, UniformRandomProvider rng) {
                return new ObservedStep<>(bit, observations.get(), 0);
            }
        };
    }

    private static void assertPomdpBreaks(Law law, Sensor pomdp, String... evidence) {
        assertBreaks(law, () -> assertThatPomdp(pomdp).obeysContractFrom(0), evidence);
    }

    private static void assertGameBreaks(Law law, Passing game, String... evidence) {
        assertBreaks(law, () -> assertThatGame(game).obeysContractFrom(new Round(0, 0)), evidence);
    }

    private static void assertBidsBreak(Law law, IntFunction<List<Integer>> offered, String evidence) {
        assertBreaks(law, () -> assertThatGame(new Bids(offered)).obeysContractFrom(List.of()), evidence);
    }
}
