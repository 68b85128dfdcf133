package dev.mcts.continuous.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KeyIndexTest {
    @Property(tries = 30, seed = "1")
    void actsAsAMap(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int words) {
        Random random = new Random(seed);
        KeyIndex index = new KeyIndex(words);
        Map<String, Integer> expected = new HashMap<>();
        for (int value = 1; value <= 1_000; value++) {
            int owner = random.nextInt(5) - 2;
            long[] key = random.longs(words, -4, 4)
                    .map(word -> word << (20 * random.nextInt(4)))
                    .toArray();

            Integer known = expected.putIfAbsent(owner + Arrays.toString(key), value);

            assertThat(index.get(owner, key)).isEqualTo(known == null ? KeyIndex.ABSENT : known);
            if (known == null) {
                index.put(owner, key, value);
            }
        }
    }
}
