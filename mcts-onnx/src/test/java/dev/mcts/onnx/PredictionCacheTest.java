package dev.mcts.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PredictionCacheTest {
    @Test
    void givesBackWhatWasPutOrNothingHoweverOftenTheRingWraps() {
        PredictionCache cache = new PredictionCache(8_000);
        SplittableRandom random = new SplittableRandom(1);
        int hits = 0;
        for (int step = 0; step < 5_000; step++) {
            int state = random.nextInt(100);
            InputHash hash = InputHash.of(new float[] {state}, 0, new int[0]);
            double[] prediction = new SplittableRandom(state).doubles(1 + state).toArray();

            double[] known = cache.get(hash, prediction.length);
            if (known == null) {
                cache.put(hash, prediction);
                known = cache.get(hash, prediction.length);
            } else {
                hits++;
            }
            assertThat(known).isEqualTo(prediction);
        }
        // The ring has room for 750 of the 5,050 numbers.
        assertThat(hits).isBetween(400, 1_000);
    }

    @Test
    void inputsThatDifferOnlyInSignsOrOrderHaveDifferentHashes() {
        assertThat(IntStream.range(0, 1 << 13)
                        .mapToLong(signs ->
                                InputHash.of(withSigns(signs), 0, new int[0]).first())
                        .distinct()
                        .count())
                .isEqualTo(1 << 13);
        assertThat(InputHash.of(new float[1], 0, new int[] {0, 1}))
                .isNotEqualTo(InputHash.of(new float[1], 0, new int[] {1, 0}));
    }

    private static float[] withSigns(int signs) {
        float[] input = new float[13];
        for (int bit = 0; bit < input.length; bit++) {
            input[bit] = 1 - 2 * ((signs >> bit) & 1);
        }
        return input;
    }
}
