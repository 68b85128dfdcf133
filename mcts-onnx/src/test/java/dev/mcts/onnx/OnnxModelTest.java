package dev.mcts.onnx;

import static dev.mcts.core.Planners.UCT;
import static dev.mcts.onnx.Fixtures.NETWORK;
import static dev.mcts.onnx.Fixtures.evaluate;
import static dev.mcts.onnx.Fixtures.usual;
import static dev.mcts.onnx.TestLeaf.ACTIONS;
import static dev.mcts.onnx.TestNetwork.FREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches, the cache, threads and closing. */
class OnnxModelTest {
    @ParameterizedTest
    @ValueSource(ints = {FREE, 1, 4, 64})
    void everyLeafGetsItsOwnRowWhateverTheNetworksBatch(int batch) throws IOException {
        try (var model = usual().cacheMegabytes(0).load(Fixtures.network(batch).bytes())) {
            for (int size : new int[] {1, 7, 32, 3}) {
                assertAnswers(model, 0, size);
            }
            assertThat(model.evaluations()).isEqualTo(43);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {FREE, 1})
    void aSqueezedValueMayLoseItsBatchAxis(int batch) throws IOException {
        byte[] network =
                Fixtures.network(batch).node("squeezed", "Squeeze", "value").bytes();

        try (var model = usual().value("squeezed").load(network)) {
            assertAnswers(model, 0, 1);
            assertAnswers(model, 1, 5);
        }
    }

    @Test
    void aRepeatedStateIsEvaluatedOnce() throws IOException {
        try (var model = usual().load(NETWORK)) {
            TestLeaf twin = leaf(1);
            model.evaluate(List.of(leaf(1), leaf(2), twin));
            assertAnswers(model, 1, 3);

            assertThat(twin.values).containsEntry(0, valueOf(1));
            assertThat(model.evaluations()).isEqualTo(3);
        }
    }

    @Test
    void oneInputWithAnotherMoverOrOtherActionsIsAnotherState() throws IOException {
        try (var model = usual().load(NETWORK)) {
            float[] input = {0, 0, 99, 0.5f};
            evaluate(model, new TestLeaf(0, List.of("a", "b"), input));

            assertThat(evaluate(model, new TestLeaf(1, List.of("a", "b"), input)).values)
                    .containsEntry(1, 0.5);
            assertThat(evaluate(model, new TestLeaf(0, List.of("a", "c"), input)).weights[1])
                    .isEqualTo(1);
        }
    }

    @Test
    void aStateChangedInPlaceIsEvaluatedAgain() throws IOException {
        try (var model = usual().load(NETWORK)) {
            float[] state = {0, 0, 0, 0.5f};
            evaluate(model, new TestLeaf(0, ACTIONS, state));
            state[3] = -0.5f;

            assertThat(evaluate(model, new TestLeaf(0, ACTIONS, state)).values).containsEntry(0, -0.5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aSearchFollowsAPerfectValueFarFromTheEnd(int threads) throws IOException {
        try (var model = perfectNim()) {
            for (int take : Nim.TAKES) {
                assertThat(planner(model, threads)
                                .search(new Nim.Heap(1_000 + take, take % 2), Budget.simulations(300))
                                .action())
                        .isEqualTo(take);
            }
        }
    }

    @Test
    void newPlannersReuseTheModelsBuffers() throws IOException {
        BufferPoolMXBean direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .findFirst()
                .orElseThrow();
        try (var model = perfectNim()) {
            planner(model, 1).search(new Nim.Heap(100, 0), Budget.simulations(100));
            long buffers = direct.getCount();

            for (int search = 1; search <= 50; search++) {
                planner(model, 1).search(new Nim.Heap(100 + 100 * search, 0), Budget.simulations(100));
            }

            assertThat(direct.getCount()).isLessThanOrEqualTo(buffers);
        }
    }

    @Test
    void threadsGetTheirOwnAnswersUntilTheModelIsClosedUnderThem() throws Exception {
        var model = usual().cacheMegabytes(0).load(NETWORK);
        ExecutorService pool = Executors.newFixedThreadPool(4);
        CountDownLatch busy = new CountDownLatch(4);
        List<Future<?>> threads = new ArrayList<>();
        for (int thread = 0; thread < 4; thread++) {
            int first = 100 * thread;
            threads.add(pool.submit(() -> {
                try {
                    for (int round = 0; round < 100; round++) {
                        assertAnswers(model, first, 1 + round % 9);
                    }
                } finally {
                    busy.countDown();
                }
                assertThatIllegalStateException()
                        .isThrownBy(() -> {
                            while (true) {
                                assertAnswers(model, first, 8);
                            }
                        })
                        .withMessageContaining("closed");
            }));
        }
        pool.shutdown();
        busy.await();

        model.close();
        model.close();

        for (Future<?> thread : threads) {
            thread.get();
        }
    }

    private static OnnxModel<Nim.Heap, Integer> perfectNim() throws IOException {
        Encoding<Nim.Heap, Integer> encoding = Encoding.of(
                new int[] {6},
                (heap, input) -> input.put(3, heap.stones() % 4 == 0 ? -1 : 1).put(4, (float) heap.stones()),
                Nim.TAKES);
        return OnnxModel.builder(new Nim(), encoding)
                .policyLogits("policy")
                .value("value", -1, 1)
                .sessionOptions(options -> options.setIntraOpNumThreads(1))
                .load(NETWORK);
    }

    private static Planner<Nim.Heap, Integer> planner(OnnxModel<Nim.Heap, Integer> model, int threads) {
        return Mcts.builder()
                .planner(UCT)
                .selection(Selections.puct())
                .threads(threads)
                .seed(1)
                .problem(new Nim())
                .batchEvaluator(2, () -> model)
                .build();
    }

    private static void assertAnswers(OnnxModel<float[], String> model, int first, int count) {
        List<TestLeaf> leaves = IntStream.range(first, first + count)
                .mapToObj(OnnxModelTest::leaf)
                .toList();
        model.evaluate(List.copyOf(leaves));
        assertThat(IntStream.range(0, count)
                        .filter(row -> leaves.get(row).values.get(0) != valueOf(first + row)
                                || leaves.get(row).weights[(first + row) % 3] != 1))
                .as("the rows with a wrong answer")
                .isEmpty();
    }

    /** Returns a leaf whose value and favourite action follow from its number. */
    private static TestLeaf leaf(int number) {
        float[] state = {0, 0, 0, (float) valueOf(number)};
        state[number % 3] = 99;
        return TestLeaf.of(state);
    }

    private static double valueOf(int number) {
        return number / 16_384.0;
    }
}
