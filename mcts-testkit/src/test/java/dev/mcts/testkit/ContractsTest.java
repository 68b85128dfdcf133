package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;

import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.StochasticGame;
import dev.mcts.testkit.internal.Law;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.Group;
import net.jqwik.api.Tuple;

/** The contracts as users write them, found and run by jqwik. */
@SuppressWarnings("ClassCanBeStatic") // A group must be an inner class.
class ContractsTest {
    @Group
    class OfAnMdp implements MdpContract<Integer, Integer> {
        @Override
        public Mdp<Integer, Integer> mdp() {
            return new Line();
        }

        @Override
        public Arbitrary<Integer> initialStates() {
            return Arbitraries.integers().between(0, 6);
        }

        @Override
        public void configure(MdpAssert<Integer> laws) {
            laws.expectingCoordinatesInsideBounds();
        }
    }

    @Group
    class OfAGame implements GameContract<Nim.Pile, Integer> {
        @Override
        public Game<Nim.Pile, Integer> game() {
            return new Nim();
        }

        @Override
        public Arbitrary<Nim.Pile> initialStates() {
            return MctsArbitraries.reachableStates(game(), Nim.START, 5);
        }
    }

    @Group
    class OfAGameWithChance implements StochasticGameContract<DiceRace.Total, Integer> {
        @Override
        public StochasticGame<DiceRace.Total, Integer> game() {
            return new DiceRace();
        }

        @Override
        public Arbitrary<DiceRace.Total> initialStates() {
            return Arbitraries.just(DiceRace.START);
        }

        @Override
        public void configure(GameAssert<DiceRace.Total> laws) {
            laws.expectingPayoffSum(1).expectingEndWithin(10);
        }
    }

    @Example
    void theConfiguredLawsApply() {
        GameContract<Nim.Pile, Integer> contract = new OfAGame() {
            @Override
            public void configure(GameAssert<Nim.Pile> laws) {
                laws.expectingPayoffSum(1);
            }
        };
        assertBreaks(Law.PAYOFF_SUM, () -> contract.obeysContract(Tuple.of(Nim.START, 0L)), "do not add up to 1.0");
    }
}
