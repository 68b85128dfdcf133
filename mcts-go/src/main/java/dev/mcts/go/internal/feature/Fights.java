package dev.mcts.go.internal.feature;

import static dev.mcts.go.internal.board.Points.PASS;
import static dev.mcts.go.internal.feature.Group.NONE;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Ladders;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Shapes;
import dev.mcts.go.internal.board.Tactics;

/**
 * The tree's features that count liberties and read ladders. Each method numbers its answer as the group of its name
 * does, where a kind comes for one stone and then for more. It holds scratch space.
 */
final class Fights {
    static final Group CAPTURE = sized("capture", "rescues last-move could-escape cannot-escape");
    static final Group EXTENSION = sized("extension", "new-escapes new-caught old-escapes old-caught");
    static final Group ATARI = sized("atari", "ladder during-ko other");
    static final Group LIBERTIES =
            Group.of("liberties", "self-atari killing-shape bad-self-atari gains keeps vital-point");

    private final Ladders ladders = new Ladders();
    private final Shapes shapes = new Shapes();
    private final PointSet rescues = new PointSet();

    void prepare(Board board) {
        Tactics.findRescues(board, rescues);
    }

    int capture(Board board, int move) {
        int sides = Codes.sidesInAtari(board.code(move), Codes.opponent(board.toMove()));
        if (sides == 0) {
            return NONE;
        }
        int kind;
        if (rescues.contains(move)) {
            kind = 0;
        } else if (board.last() != PASS && (board.sidesOf(move, board.chain(board.last())) & sides) != 0) {
            kind = 1;
        } else {
            kind = ladders.isCaughtAlready(board, Points.first(move, sides)) ? 3 : 2;
        }
        return sized(kind, Tactics.stonesOn(board, move, sides));
    }

    int extension(Board board, int move) {
        int sides = Codes.sidesInAtari(board.code(move), board.toMove());
        if (sides == 0) {
            return NONE;
        }
        int stone = Points.first(move, sides);
        boolean isNew = board.last() != PASS && board.sidesOf(board.last(), board.chain(stone)) != 0;
        return sized(
                (isNew ? 0 : 2) + (ladders.catchesExtension(board, stone) ? 1 : 0),
                Tactics.stonesOn(board, move, sides));
    }

    int atari(Board board, int move) {
        int code = board.code(move);
        int feature = NONE;
        for (int sides = Codes.sides(code, Codes.opponent(board.toMove())) & ~code; sides != 0; sides &= sides - 1) {
            int chain = board.chain(Points.first(move, sides));
            if (Tactics.hasOneLibertyBut(board, chain, move)) {
                if (ladders.catchesByAtari(board, chain, move)) {
                    return sized(0, board.chainSize(chain));
                }
                feature = sized(board.ko() != PASS ? 1 : 2, board.chainSize(chain));
            }
        }
        return feature;
    }

    int liberties(Board board, int move) {
        int code = board.code(move);
        int friends = Codes.sides(code, board.toMove());
        if (Tactics.isSelfAtari(board, move)) {
            return friends == 0 ? 1 : shapes.makesKillingShape(board, move) ? 2 : 3;
        }
        if (shapes.isVital(board, move)) {
            return 6;
        }
        for (int sides = friends & ~code; sides != 0; sides &= sides - 1) {
            int chain = board.chain(Points.first(move, sides));
            if (Tactics.hasOneLibertyBut(board, chain, move)) {
                return Tactics.gainsLiberties(board, chain, move) ? 4 : 5;
            }
        }
        return NONE;
    }

    private static int sized(int kind, int stones) {
        return 2 * kind + Math.min(stones, 2);
    }

    private static Group sized(String name, String kinds) {
        return Group.of(name, kinds.replaceAll("\\S+", "$0/one $0/more"));
    }
}
