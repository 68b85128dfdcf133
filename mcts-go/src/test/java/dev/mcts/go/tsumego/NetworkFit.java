package dev.mcts.go.tsumego;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;

/** A {@link Network} in floating point, which learns by stochastic gradient descent on the squared error. */
final class NetworkFit {
    private static final int WIDTH = Network.WIDTH;
    private static final float LARGEST_WEIGHT = (float) Byte.MAX_VALUE / Network.SCALE;
    private static final float OUTPUT_RATE = 0.05f;
    private static final int FEWEST_SIGHTINGS = 100;

    @SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
    record Example(int[] features, boolean attackerMoves, float logProof, float logDisproof) {}

    private final float[][] weights = new float[FightFeatures.COUNT][WIDTH];
    /** By side to move, and then proof or disproof. */
    private final float[][][] outputs = new float[2][2][WIDTH];

    private final int[] sightings = new int[FightFeatures.COUNT];
    private final float[] sums = new float[WIDTH];
    private final float[] steps = new float[WIDTH];

    NetworkFit(Random random) {
        for (int unit = 0; unit < WIDTH; unit++) {
            for (int head = 0; head < 2; head++) {
                outputs[0][head][unit] = outputs[1][head][unit] = 0.05f + 0.3f * (float) random.nextGaussian();
            }
            for (float[] feature : weights) {
                feature[unit] = 0.03f * (float) random.nextGaussian();
            }
        }
    }

    /** Takes one step towards an example, and returns the squared error before it. */
    double learn(Example example, float rate) {
        Arrays.fill(sums, 0);
        for (int feature : example.features) {
            add(sums, weights[feature], 1);
        }
        Arrays.fill(steps, 0);
        float[][] heads = outputs[example.attackerMoves ? 1 : 0];
        double loss = learn(heads[0], example.logProof, rate) + learn(heads[1], example.logDisproof, rate);
        for (int feature : example.features) {
            // Rare features take larger steps, or they would never catch up with common ones.
            add(weights[feature], steps, 1 + 300 / (float) Math.sqrt(2_000 + ++sightings[feature]));
        }
        return loss;
    }

    byte[] toFile() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(Network.VERSION);
        out.writeInt(FightFeatures.COUNT);
        for (float[][] heads : outputs) {
            for (int unit = 0; unit < WIDTH; unit++) {
                out.writeShort(Math.round(heads[0][unit] * Network.SCALE));
                out.writeShort(Math.round(heads[1][unit] * Network.SCALE));
            }
        }
        for (int feature = 0; feature < FightFeatures.COUNT; feature++) {
            if (sightings[feature] >= FEWEST_SIGHTINGS) {
                out.writeShort(feature);
                for (float weight : weights[feature]) {
                    out.writeByte(
                            Math.round(Network.SCALE * Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, weight))));
                }
            }
        }
        out.writeShort(-1);
        return bytes.toByteArray();
    }

    private float learn(float[] head, float wanted, float rate) {
        float output = 0;
        for (int unit = 0; unit < WIDTH; unit++) {
            output += Math.max(0, sums[unit]) * head[unit];
        }
        // Outputs are clamped, so overshooting a wanted bound does no harm.
        float error = wanted >= Network.LARGEST_LOG && output > wanted ? 0 : wanted - output;
        for (int unit = 0; unit < WIDTH; unit++) {
            float active = sums[unit] > 0 ? rate * error : 0;
            steps[unit] += active * head[unit];
            head[unit] += OUTPUT_RATE * active * sums[unit];
        }
        return error * error;
    }

    private static void add(float[] to, float[] from, float factor) {
        for (int unit = 0; unit < WIDTH; unit++) {
            to[unit] += factor * from[unit];
        }
    }
}
