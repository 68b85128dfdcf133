package dev.mcts.go.internal.prior;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Ladders;
import dev.mcts.go.internal.board.MogoPatterns;
import dev.mcts.go.internal.board.Nearness;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Shapes;
import dev.mcts.go.internal.board.Tactics;

/** Rules of thumb that add up. The amounts, all but that for nakade, are those of Petr Baudiš's michi. */
public final class HeuristicPriors extends MovePriors {
    private static final int EVEN = 5;
    private static final int ONE_STONE_AT_STAKE = 15;
    private static final int MORE_AT_STAKE = 30;
    private static final int PATTERN = 10;
    private static final int[] NEAR_LAST_MOVE = {0, 24, 22, 8, 0};
    private static final int OPEN_SPACE = 10;
    private static final int BLUNDER = 10;
    private static final int NAKADE = 20;

    private final Nearness nearness = new Nearness();
    private final Ladders ladders = new Ladders();
    private final Shapes shapes = new Shapes();

    @Override
    public void judge(Board board, int[] moves, int count) {
        nearness.measureFromLastMove(board);
        nearness.measureFromStones(board);
        for (int i = 0; i < count; i++) {
            judge(board, moves[i]);
        }
    }

    private void judge(Board board, int move) {
        int mover = board.toMove();
        int code = board.code(move);
        int wins = EVEN + PATTERN * MogoPatterns.match(code, mover) + NEAR_LAST_MOVE[nearness.fromLastMove(move)];
        int losses = EVEN;
        if (nearness.isInOpenSpace(move)) {
            int line = Points.line(move, board.size());
            wins += line == 3 ? OPEN_SPACE : 0;
            losses += line < 3 ? OPEN_SPACE : 0;
        } else {
            int endangered = Codes.sidesInAtari(code, mover);
            int atStake = Codes.sidesInAtari(code, Codes.opponent(mover));
            if (endangered != 0 && !ladders.catchesExtension(board, Points.first(move, endangered))) {
                atStake |= endangered;
            } else if (atStake == 0 && (endangered != 0 || Tactics.isSelfAtariOfSeveral(board, move))) {
                losses += BLUNDER;
            }
            if (atStake != 0) {
                wins += Tactics.stonesOn(board, move, atStake) == 1 ? ONE_STONE_AT_STAKE : MORE_AT_STAKE;
            }
            wins += shapes.isVital(board, move) ? NAKADE : 0;
        }
        set(move, wins, losses, wins);
    }
}
