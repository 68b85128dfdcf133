package dev.mcts.go.tsumego;

import dev.mcts.proofnumber.AndOrProblem;
import dev.mcts.proofnumber.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Life and death as an AND/OR problem: the attacker proves that the target falls, and endless play is life. It keeps
 * scratch space, so each solver needs its own.
 *
 * <p>A <em>pruned</em> fight leaves out moves that another move is at least as good as, so every situation keeps its
 * value: those on {@linkplain #idlePoints idle points}, and a pass by the attacker that changes nothing, since the
 * defender would pass too.
 */
final class Fight implements AndOrProblem<Situation, Integer> {
    /** The search gets a guessed size to this power: a guess is too rough to be taken at its word. */
    private static final double TRUST = 0.6;
    /** What the smallest proof counts as, so that rounding keeps small sizes apart. */
    private static final int UNIT = 4;

    private static final int[] SIZES = IntStream.rangeClosed(0, Network.LARGEST_LOG * Network.SCALE)
            .map(log -> (int) Math.round(UNIT * StrictMath.exp(TRUST * log / Network.SCALE)))
            .toArray();

    private static final int CACHE_BITS = 15;
    // What the cache holds when it holds no guess.
    private static final long DEAD = -1;
    private static final long ALIVE = -2;
    private static final long NOT_GUESSED = -3;

    private final Arena arena;
    private final LocalRules rules;
    private final Network network;
    private final boolean pruned;
    private final StaticLife life;
    private final EyeSpace space;
    private final FightFeatures features;
    /** Pairs of a key and what is known of it. A search asks about most situations several times. */
    private final long[] verdicts = new long[2 << CACHE_BITS];

    private @Nullable Situation current;
    private int slot;

    static Fight pruned(Arena arena, Network network) {
        return new Fight(arena, network, true);
    }

    static Fight withEveryMove(Arena arena, Network network) {
        return new Fight(arena, network, false);
    }

    private Fight(Arena arena, Network network, boolean pruned) {
        this.arena = arena;
        this.pruned = pruned;
        this.network = network;
        this.rules = new LocalRules(arena);
        this.life = new StaticLife(arena);
        this.space = new EyeSpace(arena);
        this.features = new FightFeatures(arena);
    }

    @Override
    public boolean proverMoves(Situation now) {
        return now.attackerMoves;
    }

    @Override
    public List<Integer> actions(Situation now) {
        boolean idlePass = pruned && now.attackerMoves && now.threats >= 0 && now.ko == Situation.NO_KO;
        return rules.moves(now, ~idlePoints(now), !idlePass);
    }

    @Override
    public Situation next(Situation now, Integer move) {
        return rules.play(now, move);
    }

    /**
     * Returns a key that is shared by situations that play alike. Where the wall, the group and the idle points touch
     * nothing but each other, it cannot matter what stands there.
     */
    long key(Situation now) {
        return now.key(irrelevantPoints(now));
    }

    @Override
    public boolean interchangeable(Situation first, Situation second) {
        return first.equals(second)
                || first.blurred(irrelevantPoints(first)).equals(second.blurred(irrelevantPoints(second)));
    }

    private long irrelevantPoints(Situation now) {
        if (now.group == 0) {
            return 0;
        }
        long settled = now.wall | now.group | idlePoints(now);
        return settled & ~arena.around(arena.all & ~settled) & ~arena.defenderAnchors;
    }

    /**
     * Returns points that the wall has cut off from the target, so that a move there is a pass. While the defender has
     * a use for {@link Waiting} moves, only the wall's eyes count, where he cannot play.
     */
    private long idlePoints(Situation now) {
        if (!pruned) {
            return 0;
        }
        if (now.threats < 0 && now.waiting == Waiting.ON_THE_BOARD) {
            return arena.empty(now) & ~arena.around(arena.all & ~now.wall) & ~arena.defenderAnchors;
        }
        space.survey(now);
        return arena.all & ~now.wall & ~space.room();
    }

    @Override
    public Status status(Situation now) {
        long verdict = verdict(now);
        return verdict == DEAD ? Status.PROVEN : verdict == ALIVE ? Status.DISPROVEN : Status.OPEN;
    }

    @Override
    public int proofEstimate(Situation now) {
        return SIZES[Network.logProof(guess(now))];
    }

    @Override
    public int disproofEstimate(Situation now) {
        return SIZES[Network.logDisproof(guess(now))];
    }

    /** Returns the network's guess about an open situation. */
    long guess(Situation now) {
        if (verdict(now) == NOT_GUESSED) {
            verdicts[slot + 1] = network.guess(describe(now), now.attackerMoves);
        }
        return verdicts[slot + 1];
    }

    FightFeatures describe(Situation now) {
        space.survey(now);
        features.describe(now, space);
        return features;
    }

    @SuppressWarnings("ReferenceEquality") // The search asks about one object several times in a row.
    private long verdict(Situation now) {
        if (now != current) {
            long key = now.key(0);
            slot = 2 * (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS));
            current = now;
            if (verdicts[slot] != key) {
                verdicts[slot] = key;
                verdicts[slot + 1] = isDead(now) ? DEAD : isAlive(now) ? ALIVE : NOT_GUESSED;
            }
        }
        return verdicts[slot + 1];
    }

    private boolean isDead(Situation now) {
        if (now.group == 0) {
            return true;
        }
        long liberties = arena.around(now.group) & arena.empty(now);
        if (now.attackerMoves
                && now.ko == Situation.NO_KO
                && Long.bitCount(liberties) == 1
                && (liberties & arena.playable) != 0
                && (now.group & arena.defenderAnchors) == 0) {
            return true;
        }
        space.survey(now);
        return space.provesDeath();
    }

    private boolean isAlive(Situation now) {
        return (now.group & arena.defenderAnchors) != 0 || life.holds(now);
    }
}
