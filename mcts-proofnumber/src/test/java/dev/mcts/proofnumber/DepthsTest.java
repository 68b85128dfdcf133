package dev.mcts.proofnumber;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DepthsTest {
    @Test
    void staysSmallAndIsExactAgainOnTheWayUp() {
        Random random = new Random(1);
        TreeSet<Integer> exact = new TreeSet<>();
        Depths depths = Depths.NONE;
        for (int depth = 400; depth >= 0; depth--) {
            int one = random.nextInt(depth + 1);
            int other = random.nextInt(depth + 1);
            exact.addAll(List.of(one, other));
            exact.remove(depth);
            depths = depths.union(Depths.of(one).union(Depths.of(other))).above(depth);
            assertThat(depths.isWhole()).isEqualTo(exact.size() <= 32);
            assertThat(IntStream.range(0, depths.size())
                            .map(depths::get)
                            .boxed()
                            .toList())
                    .isEqualTo(exact.stream().limit(33).toList());
        }
        assertThat(depths.isEmpty()).isTrue();
    }
}
