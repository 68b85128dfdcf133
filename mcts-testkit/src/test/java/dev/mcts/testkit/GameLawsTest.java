package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatGame;

import dev.mcts.testkit.internal.Law;
import java.util.List;
import java.util.Random;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class GameLawsTest {
    @Test
    void soundShortcutsPass() {
        Nim nim = new Nim() {
            @Override
            public Integer randomAction(Pile pile, UniformRandomProvider rng) {
                return 1 + rng.nextInt(Math.min(3, pile.stones()));
            }

            @Override
            public Pile playout(Pile pile, UniformRandomProvider rng) {
                return isTerminal(pile) ? pile : playout(next(pile, randomAction(pile, rng)), rng);
            }
        };
        assertThatGame(nim)
                .expectingZeroSum()
                .expectingEndWithin(10)
                .expectingThreadSafety()
                .obeysContractFrom(Nim.START);
    }

    @Test
    void anEndlessGameMayCutItsPlayoutsOff() {
        check(new Nim() {
            @Override
            public Pile next(Pile pile, Integer taken) {
                return super.next(pile, 0);
            }

            @Override
            public Integer randomAction(Pile pile, UniformRandomProvider rng) {
                return 1;
            }
        });
    }

    @Test
    void playersCountedFromOne() {
        Nim nim = new Nim() {
            @Override
            public int player(Pile pile) {
                return pile.mover() + 1;
            }
        };
        assertBreaks(Law.PLAYER_RANGE, () -> check(nim), "gave 2, but the players are 0 to 1");
    }

    @Test
    void noPlayers() {
        Nim nim = new Nim() {
            @Override
            public int players() {
                return 0;
            }
        };
        assertBreaks(Law.PLAYER_RANGE, () -> check(nim), "players() gave 0");
    }

    @Test
    void nullActions() {
        Nim nim = new Nim() {
            @Override
            public List<Integer> actions(Pile pile) {
                return null;
            }
        };
        assertBreaks(Law.NO_NULLS, () -> check(nim), "actions(Pile[stones=10, mover=0]) returned null");
    }

    @Test
    void aPayoffOfNaNForTheLastPlayer() {
        Nim nim = new Nim() {
            @Override
            public double payoff(Pile pile, int player) {
                return player == 1 ? Double.NaN : 0;
            }
        };
        assertBreaks(Law.FINITE_NUMBERS, () -> check(nim), "payoff(Pile[stones=0, ", ", 1) gave NaN");
    }

    @Test
    void payoffsOutsideTheDeclaredBounds() {
        Nim nim = new Nim() {
            @Override
            public double minPayoff() {
                return 0;
            }
        };
        assertBreaks(Law.PAYOFF_BOUNDS, () -> check(nim), "gave -1.0, outside [0.0, Infinity]");
    }

    @Test
    void boundsThatAreNotNumbers() {
        Nim nim = new Nim() {
            @Override
            public double maxPayoff() {
                return Double.NaN;
            }
        };
        assertBreaks(Law.PAYOFF_BOUNDS, () -> check(nim), "maxPayoff() NaN");
    }

    @Test
    void aPayoffThatIgnoresThePlayerOnlyOnRequest() {
        Nim nim = new Nim() {
            @Override
            public double payoff(Pile pile, int player) {
                return 1e-12;
            }
        };
        check(nim);
        assertBreaks(
                Law.PAYOFF_SUM,
                () -> assertThatGame(nim).expectingZeroSum().obeysContractFrom(Nim.START),
                "[1.0E-12, 1.0E-12], which do not add up to 0.0");
    }

    @Test
    void anIllegalRandomAction() {
        Nim nim = new Nim() {
            @Override
            public Integer randomAction(Pile pile, UniformRandomProvider rng) {
                return 1 + rng.nextInt(3);
            }
        };
        assertBreaks(Law.LEGAL_RANDOM_ACTION, () -> check(nim), "randomAction(Pile[stones=", "but the actions are [1");
    }

    @Test
    void shortcutsWithTheirOwnChance() {
        Random own = new Random(1);
        Nim action = new Nim() {
            @Override
            public Integer randomAction(Pile pile, UniformRandomProvider rng) {
                return super.randomAction(pile, own::nextLong);
            }
        };
        Nim playout = new Nim() {
            @Override
            public Pile playout(Pile pile, UniformRandomProvider rng) {
                return super.playout(pile, own::nextLong);
            }
        };
        assertBreaks(Law.REPEATABLE, () -> check(action), "randomAction(");
        assertBreaks(Law.REPEATABLE, () -> check(playout), "playout(");
    }

    @Test
    void aPlayoutThatLosesTheTurn() {
        Nim nim = new Nim() {
            @Override
            public Pile playout(Pile pile, UniformRandomProvider rng) {
                return new Pile(0, pile.mover());
            }
        };
        assertBreaks(Law.LEGAL_PLAYOUT, () -> check(nim), "playout(Pile[stones=1, ", "which no legal actions lead to");
    }

    @Test
    void aPlayoutThatStopsEarlyUnlessAllowed() {
        Nim nim = new Nim() {
            @Override
            public Pile playout(Pile pile, UniformRandomProvider rng) {
                return next(pile, randomAction(pile, rng));
            }
        };
        assertBreaks(Law.PLAYOUT_ENDS, () -> check(nim), "gave the live state", "Actions: []");
        assertThatGame(nim).allowingCutOffs().obeysContractFrom(Nim.START);
    }

    @Test
    void aRandomActionThatNeverEndsTheGame() {
        Nim nim = new Nim() {
            @Override
            public List<Integer> actions(Pile pile) {
                return List.of(0, 1);
            }

            @Override
            public Integer randomAction(Pile pile, UniformRandomProvider rng) {
                return 0;
            }
        };
        assertBreaks(Law.PLAYOUT_ENDS, () -> check(nim), "So did 8 of 8 playouts");
    }

    @Test
    void aPlayoutThatDrawsForEver() {
        Nim nim = new Nim() {
            @Override
            public Pile playout(Pile pile, UniformRandomProvider rng) {
                int stones = pile.stones();
                while (stones != 0) {
                    stones = Math.max(-1, stones - 1 - rng.nextInt(3));
                }
                return super.playout(pile, rng);
            }
        };
        assertBreaks(Law.CALLS_RETURN, () -> check(nim), "playout(", "drew 10000000 random numbers");
    }

    @Test
    void aDieOfItsOwnInAGameWithChance() {
        Random own = new Random(1);
        DiceRace race = new DiceRace() {
            @Override
            public Total next(Total total, Integer sides, UniformRandomProvider rng) {
                return super.next(total, sides, own::nextLong);
            }
        };
        assertBreaks(Law.REPEATABLE, () -> assertThatGame(race).obeysContractFrom(DiceRace.START), "next(Total[");
    }

    private static void check(Nim nim) {
        assertThatGame(nim).obeysContractFrom(Nim.START);
    }
}
