package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.StochasticGame;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The dice game Pig. A player rolls as often as they dare, and the pips add up to a stake. Holding banks the stake and
 * passes the die; rolling a 1 loses the stake and passes it too. The first to reach the goal wins.
 *
 * <p>The die is rolled inside {@link #next}, so there are no chance nodes to describe. Nor does it matter that a player
 * moves many times in a row: the planner asks {@link #player} in every state.
 */
public record Pig(int goal) implements StochasticGame<Pig.Turn, Pig.Move> {
    public enum Move {
        ROLL,
        HOLD
    }

    /** The table as the player with the die sees it. */
    public record Turn(int player, int banked, int opponent, int stake) {
        Turn pass(int kept) {
            return new Turn(1 - player, opponent, banked + kept, 0);
        }
    }

    public static final Turn START = new Turn(0, 0, 0, 0);

    private static final ActionSpace<Move> ROLL_ONLY = ActionSpace.of(List.of(Move.ROLL));
    private static final ActionSpace<Move> ROLL_OR_HOLD = ActionSpace.of(List.of(Move.values()));

    /** The well-known rule of thumb: at a stake of 20, a roll stands to lose as much as it stands to gain. */
    public static Move holdAtTwenty(Turn turn) {
        return turn.stake() < 20 ? Move.ROLL : Move.HOLD;
    }

    @Override
    public int player(Turn turn) {
        return turn.player();
    }

    @Override
    public ActionSpace<Move> actions(Turn turn) {
        return turn.stake() == 0 ? ROLL_ONLY : ROLL_OR_HOLD;
    }

    @Override
    public Turn next(Turn turn, Move move, UniformRandomProvider rng) {
        if (move == Move.HOLD) {
            return turn.pass(turn.stake());
        }
        int pips = 1 + rng.nextInt(6);
        return pips == 1 ? turn.pass(0) : new Turn(turn.player(), turn.banked(), turn.opponent(), turn.stake() + pips);
    }

    @Override
    public boolean isTerminal(Turn turn) {
        return turn.banked() + turn.stake() >= goal;
    }

    /** A win pays 1 and a loss 0, so a decision's value is the chance of winning. */
    @Override
    public double payoff(Turn turn, int player) {
        return player == turn.player() ? 1 : 0;
    }
}
