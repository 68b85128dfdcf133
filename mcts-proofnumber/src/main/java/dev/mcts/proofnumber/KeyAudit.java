package dev.mcts.proofnumber;

import dev.mcts.api.ModelException;
import java.lang.ref.SoftReference;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds out a user's key that different states share, by keeping the states behind a sample of the keys.
 *
 * <p>At first the sample is every key. Whenever it is full, it keeps the half whose keys have one more low bit clear
 * (Wegman's adaptive sampling). Sampling by key keeps both states of a collision or neither, and collisions grow with
 * the square of the states while the sampled share falls only with their number. So the longer a weak key is used, the
 * surer it is to be caught, and the less a sound one pays. A full sample of 2<sup>18</sup> states expects 8 collisions
 * of even a perfect 32-bit hash.
 *
 * <p>Users supply keys where states are too large to keep, so the collector may take the sample. It then starts again
 * at half the size.
 */
final class KeyAudit<S> {
    private static final int MOST_STATES = 1 << 18;
    private static final int FEWEST_STATES = 1 << 10;

    /** Open addressing, at most half full. The states are in order of arrival, which is kind to the collector. */
    private static final class Sample {
        final long[] keys;
        final @Nullable Object[] states;
        /** For each slot, 1 more than an index into the others, or 0. */
        final int[] slots;

        int size;

        Sample(int capacity) {
            keys = new long[capacity];
            states = new Object[capacity];
            slots = new int[2 * capacity];
        }

        int slotOf(long key) {
            int slot = (int) (key >>> 32) & (slots.length - 1);
            while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }

        void add(int slot, long key, @Nullable Object state) {
            keys[size] = key;
            states[size++] = state;
            slots[slot] = size;
        }
    }

    private final BiPredicate<S, S> interchangeable;
    private SoftReference<Sample> sample = new SoftReference<>(new Sample(FEWEST_STATES));
    private int mostStates = MOST_STATES;
    private long unsampledBits;
    private @Nullable String collision;

    KeyAudit(BiPredicate<S, S> interchangeable) {
        this.interchangeable = interchangeable;
    }

    /** Throws {@link ModelException} if another state of the sample has this state's key. */
    void check(long key, S state) {
        if ((key & unsampledBits) == 0) {
            compareOrAdd(key, state);
        }
    }

    /** Throws again after a collision, since others outside the sample may have spoilt the table. */
    void requireNoCollision() {
        if (collision != null) {
            throw new ModelException(collision);
        }
    }

    @SuppressWarnings("unchecked") // The sample holds only what check was given.
    private void compareOrAdd(long key, S state) {
        Sample kept = sample.get();
        if (kept == null) {
            mostStates = Math.max(FEWEST_STATES, mostStates / 2);
            kept = new Sample(FEWEST_STATES);
            sample = new SoftReference<>(kept);
        }
        int slot = kept.slotOf(key);
        Object other = kept.slots[slot] == 0 ? null : kept.states[kept.slots[slot] - 1];
        if (other == null) {
            kept.add(slot, key, state);
            while (kept.size == kept.keys.length) {
                kept = makeRoom(kept);
            }
        } else if (!interchangeable.test(state, (S) other)) {
            collision = "The key is too weak: the different states " + other + " and " + state + " share one.\n"
                    + "Supply a unique key or a good 64-bit hash of the whole state, or build the solver without a key.";
            requireNoCollision();
        }
    }

    private Sample makeRoom(Sample full) {
        boolean grows = full.size < mostStates;
        unsampledBits = grows ? unsampledBits : 2 * unsampledBits + 1;
        Sample next = new Sample(grows ? Math.min(mostStates, 4 * full.size) : full.size);
        for (int index = 0; index < full.size; index++) {
            long key = full.keys[index];
            if ((key & unsampledBits) == 0) {
                next.add(next.slotOf(key), key, full.states[index]);
            }
        }
        sample = new SoftReference<>(next);
        return next;
    }
}
