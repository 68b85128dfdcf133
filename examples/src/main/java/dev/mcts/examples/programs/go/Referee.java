package dev.mcts.examples.programs.go;

import dev.mcts.examples.programs.go.Fault.Kind;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game on a board of its own, and scores it with every stone alive.
 *
 * @param mainTime each player's time for the whole game, or null for no clock
 * @param patience the longest wait for a reply that no clock limits
 */
record Referee(Position start, @Nullable Duration mainTime, Duration patience, LongSupplier ticker) {
    private static final int MOVES_PER_POINT = 3;

    /** How a game ended. The result is as SGF writes it. A fault is the loser's. */
    record Outcome(Position end, String result, @Nullable Fault fault) {
        /** Returns 1 for a win, 0.5 for a draw and 0 for a loss. */
        double pointsOf(Color color) {
            return result.equals("0") ? 0.5 : result.startsWith(letter(color)) ? 1 : 0;
        }
    }

    /** Tells a program the terms of the game. */
    void prepare(GtpProgram program) throws Fault, InterruptedException {
        program.ask("boardsize " + start.size(), patience);
        program.ask("clear_board", patience);
        program.ask("komi " + BigDecimal.valueOf(start.komi()).toPlainString(), patience);
        if (mainTime != null) {
            program.ask("time_settings " + mainTime.toSeconds() + " 0 0", patience);
        }
    }

    Outcome play(GtpProgram black, GtpProgram white) throws InterruptedException {
        List<GtpProgram> programs = List.of(black, white);
        long[] nanosUsed = new long[2];
        Position position = start;
        for (int moves = 0; moves < MOVES_PER_POINT * start.size() * start.size() && !position.isOver(); moves++) {
            Color mover = position.toMove();
            Color asked = mover;
            try {
                String reply = askForMove(programs.get(mover.player()), mover, nanosUsed);
                if (reply.equalsIgnoreCase("resign")) {
                    return new Outcome(position, letter(mover.opponent()) + "+R", null);
                }
                Vertex move = legalMove(position, reply);
                position = position.play(move);
                asked = mover.opponent();
                programs.get(asked.player()).ask("play " + letter(mover) + " " + move, patience);
            } catch (Fault fault) {
                return forfeit(position, asked, fault);
            }
        }
        return new Outcome(position, position.result(), null);
    }

    static Outcome forfeit(Position position, Color loser, Fault fault) {
        return new Outcome(position, letter(loser.opponent()) + (fault.kind() == Kind.TIME ? "+T" : "+F"), fault);
    }

    private String askForMove(GtpProgram program, Color mover, long[] nanosUsed) throws Fault, InterruptedException {
        if (mainTime == null) {
            return program.ask("genmove " + letter(mover), patience);
        }
        Duration left = mainTime.minusNanos(nanosUsed[mover.player()]);
        program.ask("time_left " + letter(mover) + " " + left.toSeconds() + " 0", patience);
        long begun = ticker.getAsLong();
        String reply = program.ask("genmove " + letter(mover), left);
        nanosUsed[mover.player()] += ticker.getAsLong() - begun;
        if (nanosUsed[mover.player()] > mainTime.toNanos()) {
            throw new Fault(Kind.TIME, "ran out of time");
        }
        return reply;
    }

    private static Vertex legalMove(Position position, String reply) throws Fault {
        try {
            Vertex move = Vertex.parse(reply);
            if (position.isLegal(move)) {
                return move;
            }
        } catch (IllegalArgumentException noVertex) {
            // It is reported like any other illegal move.
        }
        throw new Fault(Kind.ILLEGAL_MOVE, "played the illegal move " + GtpProcess.quote(reply));
    }

    private static String letter(Color color) {
        return color == Color.BLACK ? "B" : "W";
    }
}
