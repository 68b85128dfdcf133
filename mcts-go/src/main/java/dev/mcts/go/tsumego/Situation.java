package dev.mcts.go.tsumego;

import org.jspecify.annotations.Nullable;

/** A state of a life-and-death fight, as sets of an {@link Arena}'s points. */
final class Situation {
    static final int NO_KO = -1;

    final long attackers;
    final long defenders;
    final boolean attackerMoves;
    /** The point on which the side to move must spend a threat to play, or {@link #NO_KO}. */
    final int ko;
    /** The ko threats left: the attacker's if positive, the defender's if negative. */
    final int threats;
    /** Whether the last move was a pass. It is noted only while the defender has threats to lose. */
    final boolean passed;

    /** Which game this is. Once the defender has no threats they are all one, and it is the real one. */
    final Waiting waiting;

    // These two follow from the stones, and are kept to save time.
    /** The attacker's stones that can never be captured. */
    final long wall;
    /** The target's block, or nothing once it is captured. */
    final long group;

    Situation(
            long attackers,
            long defenders,
            boolean attackerMoves,
            int ko,
            int threats,
            boolean passed,
            Waiting waiting,
            long wall,
            long group) {
        this.attackers = attackers;
        this.defenders = defenders;
        this.attackerMoves = attackerMoves;
        this.ko = ko;
        this.threats = threats;
        this.passed = passed;
        this.waiting = threats < 0 ? waiting : Waiting.ON_THE_BOARD;
        this.wall = wall;
        this.group = group;
    }

    Situation with(Waiting other) {
        return new Situation(attackers, defenders, attackerMoves, ko, threats, passed, other, wall, group);
    }

    /** Returns what {@link #key} tells apart. */
    Situation blurred(long points) {
        return new Situation(
                attackers | points,
                defenders | points,
                attackerMoves,
                ko,
                threats,
                passed,
                waiting,
                wall,
                group | points);
    }

    boolean moverHasThreat() {
        return attackerMoves ? threats > 0 : threats < 0;
    }

    /**
     * Returns a 64-bit hash, which does not tell whether the stones on {@code blurred} are the wall's or the group's.
     */
    long key(long blurred) {
        long key = mix((defenders | blurred) + flags()) + (attackers | blurred);
        return mix(key) + (group | blurred);
    }

    @SuppressWarnings("EnumOrdinal") // Any numbering will do, as long as it is the same on every run.
    private long flags() {
        long flags = ((long) threats << 12)
                + ((long) waiting.ordinal() << 10)
                + ((ko + 1L) << 2)
                + (passed ? 2 : 0)
                + (attackerMoves ? 1 : 0);
        return flags * 0x9E3779B97F4A7C15L;
    }

    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Situation that
                && attackers == that.attackers
                && defenders == that.defenders
                && attackerMoves == that.attackerMoves
                && ko == that.ko
                && threats == that.threats
                && passed == that.passed
                && waiting == that.waiting;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(mix(mix(defenders + flags()) + attackers));
    }
}
