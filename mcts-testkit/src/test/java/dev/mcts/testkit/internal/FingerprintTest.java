package dev.mcts.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FingerprintTest {
    static final class Node {
        Object next;
        transient int cache;
    }

    @Test
    void seesIntoEveryKindOfContainer() {
        List<Function<Integer, Object>> containers = List.of(
                n -> new int[] {n, 31 - 31 * n},
                n -> new long[][] {{n}},
                n -> new double[] {n},
                n -> new boolean[] {n == 0},
                n -> new byte[] {n.byteValue()},
                n -> List.of(n, 1 - n),
                n -> Set.of("s" + n),
                n -> Map.of(n, 1 - n),
                Optional::of,
                n -> BitSet.valueOf(new long[] {n}),
                n -> linkedTo(n));

        assertThat(containers)
                .allSatisfy(holding -> assertThat(Fingerprint.of(holding.apply(0)))
                        .isEqualTo(Fingerprint.of(holding.apply(0)))
                        .isNotEqualTo(Fingerprint.of(holding.apply(1))));
    }

    @Test
    void ignoresTransientFieldsAndConcurrentClasses() {
        AtomicInteger counter = new AtomicInteger();
        Node node = linkedTo(counter);
        long before = Fingerprint.of(node);
        node.cache += counter.incrementAndGet();

        assertThat(Fingerprint.of(node)).isEqualTo(before);
    }

    @Test
    void endsOnCyclesLongChainsAndHugeLists() {
        Node cycle = new Node();
        cycle.next = cycle;
        Node chain = Stream.iterate(cycle, FingerprintTest::linkedTo)
                .skip(100_000)
                .findFirst()
                .orElseThrow();
        List<Integer> huge = Collections.nCopies(Integer.MAX_VALUE, 1);

        assertThat(Stream.of(cycle, chain, huge).map(Fingerprint::of)).doesNotHaveDuplicates();
    }

    private static Node linkedTo(Object next) {
        Node node = new Node();
        node.next = next;
        return node;
    }
}
