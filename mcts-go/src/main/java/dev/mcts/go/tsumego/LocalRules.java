package dev.mcts.go.tsumego;

import java.util.List;

/**
 * Go inside a region, without suicide or superko, and with counted ko threats. A move is a point of the arena or {@link
 * #PASS}.
 */
final class LocalRules {
    static final int PASS = -1;

    private final Arena arena;

    LocalRules(Arena arena) {
        this.arena = arena;
    }

    /** Returns the problem's own position; {@code threats} is the attacker's if positive. */
    Situation start(boolean attackerMoves, int threats) {
        long attackers = arena.initialAttackers;
        long wall = arena.flood(attackers & arena.attackerAnchors, attackers);
        long group = arena.flood(arena.target, arena.initialDefenders);
        return new Situation(
                attackers,
                arena.initialDefenders,
                attackerMoves,
                Situation.NO_KO,
                threats,
                false,
                Waiting.ON_THE_BOARD,
                wall,
                group);
    }

    List<Integer> moves(Situation now) {
        return moves(now, arena.all, true);
    }

    /** Returns the legal moves on some of the points, and then the pass if it is wanted. */
    List<Integer> moves(Situation now, long points, boolean withPass) {
        long empty = arena.empty(now);
        long candidates = empty & arena.playable & points;
        if (now.ko != Situation.NO_KO && !now.moverHasThreat()) {
            candidates &= ~(1L << now.ko);
        }
        for (long rest = candidates & ~arena.around(empty); rest != 0; rest &= rest - 1) {
            if (isSuicide(now, Long.numberOfTrailingZeros(rest))) {
                candidates &= ~Long.lowestOneBit(rest);
            }
        }
        return new MoveList(candidates, withPass);
    }

    Situation play(Situation now, int move) {
        if (move == PASS) {
            // After two passes the attacker has had time to remove the defender's threats.
            int threats = now.passed ? 0 : now.threats;
            boolean waits = now.waiting == Waiting.IN_EVERY_KO && !now.attackerMoves && now.ko != Situation.NO_KO;
            return new Situation(
                    now.attackers,
                    now.defenders,
                    !now.attackerMoves,
                    Situation.NO_KO,
                    threats,
                    threats < 0 && !waits,
                    now.waiting,
                    now.wall,
                    now.group);
        }
        long stone = 1L << move;
        long captured = captures(now, move);
        long attackers = now.attackerMoves ? now.attackers | stone : now.attackers & ~captured;
        long defenders = now.attackerMoves ? now.defenders & ~captured : now.defenders | stone;
        long wall = now.wall;
        if (now.attackerMoves && ((arena.attackerAnchors & stone) | (arena.neighbours(move) & wall)) != 0) {
            wall |= arena.flood(stone, attackers & ~wall);
        }
        long group = now.group & defenders;
        if (!now.attackerMoves && (arena.neighbours(move) & group) != 0) {
            group |= arena.flood(stone, defenders & ~group);
        }
        long foes = now.attackerMoves ? defenders : attackers;
        boolean startsKo = Long.bitCount(captured) == 1
                && (arena.neighbours(move) & ~foes) == captured
                && (anchors(now.attackerMoves) & stone) == 0;
        int ko = startsKo ? Long.numberOfTrailingZeros(captured) : Situation.NO_KO;
        int threats = move == now.ko ? now.threats - Integer.signum(now.threats) : now.threats;
        return new Situation(attackers, defenders, !now.attackerMoves, ko, threats, false, now.waiting, wall, group);
    }

    private long captures(Situation now, int move) {
        long foes = now.attackerMoves ? now.defenders : now.attackers & ~now.wall;
        long touched = arena.neighbours(move) & foes;
        return touched == 0 ? 0 : smothered(touched, foes, breathing(now, move) | anchors(!now.attackerMoves));
    }

    private boolean isSuicide(Situation now, int move) {
        long friends = (now.attackerMoves ? now.attackers : now.defenders) | (1L << move);
        return smothered(1L << move, friends, breathing(now, move) | anchors(now.attackerMoves)) != 0
                && captures(now, move) == 0;
    }

    /** Returns the points that still touch an empty one after a move. */
    private long breathing(Situation now, int move) {
        return arena.around(arena.empty(now) & ~(1L << move));
    }

    /** Returns the blocks of {@code stones} that include a seed and have no breathing stone. */
    private long smothered(long seeds, long stones, long breathing) {
        long dead = 0;
        for (long rest = seeds & ~breathing; rest != 0; rest &= (rest - 1) & ~dead) {
            long block = Long.lowestOneBit(rest);
            long fresh = block;
            while (fresh != 0 && (fresh & breathing) == 0) {
                fresh = arena.around(fresh) & stones & ~block;
                block |= fresh;
            }
            dead |= fresh == 0 ? block : 0;
        }
        return dead;
    }

    private long anchors(boolean attacker) {
        return attacker ? arena.attackerAnchors : arena.defenderAnchors;
    }
}
