package dev.mcts.go.tsumego;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * Guesses how large the smallest proof and the smallest disproof of a situation are, taking one that does not exist as
 * very large. Each of the {@link FightFeatures} adds a vector of weights, and the positive parts of the sum are weighed once
 * more. The guess steers the search and can never change an answer. {@code EstimateTraining}, among the tests, makes
 * the weights.
 *
 * <p>They are small integers, packed four to a {@code long}. The file holds a version and the count of features as
 * ints; a pair of shorts (proof, disproof) for each side to move and unit; then for each feature seen in training its
 * number as a short and its weights as bytes; and -1.
 */
final class Network {
    static final int VERSION = 1;
    static final int WIDTH = 48;
    /** What a weight of 1 is stored as. */
    static final int SCALE = 64;

    /** The logarithm of the size that stands for "there is none". */
    static final int LARGEST_LOG = 16;

    private static final int LANES = 4;
    private static final int WORDS = WIDTH / LANES;
    /** Keeps each lane positive, so that none borrows from the next. */
    private static final long MIDDLE = 0x8000_8000_8000_8000L;

    private final long[] weights = new long[FightFeatures.COUNT * WORDS];
    /** The weight for the proof in the high half and for the disproof in the low, so one product serves both. */
    private final long[] outputs = new long[2 * WIDTH];

    Network(InputStream source) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(source));
        if (in.readInt() != VERSION || in.readInt() != FightFeatures.COUNT) {
            throw new IOException("the weights belong to another version of the life-and-death solver");
        }
        for (int unit = 0; unit < outputs.length; unit++) {
            outputs[unit] = ((long) in.readShort() << Integer.SIZE) + in.readShort();
        }
        byte[] row = new byte[WIDTH];
        for (int feature = in.readShort(); feature >= 0; feature = in.readShort()) {
            in.readFully(row);
            for (int unit = 0; unit < WIDTH; unit++) {
                weights[feature * WORDS + unit / LANES] += (long) row[unit] << (Short.SIZE * (unit % LANES));
            }
        }
    }

    static Network bundled() {
        try (InputStream in = Network.class.getResourceAsStream("estimates.bin")) {
            return new Network(requireNonNull(in, "estimates.bin"));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Returns a guess, which is never negative, to be read with {@link #logProof} and {@link #logDisproof}. */
    long guess(FightFeatures features, boolean attackerMoves) {
        long guess = 0;
        for (int word = 0; word < WORDS; word += 4) {
            guess += fourWords(features, word, (attackerMoves ? WIDTH : 0) + word * LANES);
        }
        return (long) clamp((int) ((guess - (int) guess) >> Integer.SIZE)) << Integer.SIZE | clamp((int) guess);
    }

    /** Returns the natural logarithm of the proof's size, times {@link #SCALE}. */
    static int logProof(long guess) {
        return (int) (guess >> Integer.SIZE);
    }

    static int logDisproof(long guess) {
        return (int) guess;
    }

    private static int clamp(int output) {
        return Math.max(0, Math.min(LARGEST_LOG * SCALE, output / SCALE));
    }

    /** Sums as many words as stay in registers. */
    private long fourWords(FightFeatures features, int word, int output) {
        long first = MIDDLE;
        long second = MIDDLE;
        long third = MIDDLE;
        long fourth = MIDDLE;
        for (int index = 0; index < features.size(); index++) {
            int row = features.get(index) * WORDS + word;
            first += weights[row];
            second += weights[row + 1];
            third += weights[row + 2];
            fourth += weights[row + 3];
        }
        return weigh(first, output)
                + weigh(second, output + LANES)
                + weigh(third, output + 2 * LANES)
                + weigh(fourth, output + 3 * LANES);
    }

    private long weigh(long lanes, int output) {
        long positive = lanes & MIDDLE;
        long rectified = lanes & (positive - (positive >>> (Short.SIZE - 1)));
        return (char) rectified * outputs[output]
                + (char) (rectified >>> 16) * outputs[output + 1]
                + (char) (rectified >>> 32) * outputs[output + 2]
                + (char) (rectified >>> 48) * outputs[output + 3];
    }
}
