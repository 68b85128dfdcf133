package dev.mcts.onnx;

import static dev.mcts.onnx.Fixtures.NETWORK;
import static dev.mcts.onnx.Fixtures.evaluate;
import static dev.mcts.onnx.Fixtures.forGame;
import static dev.mcts.onnx.Fixtures.usual;
import static dev.mcts.onnx.TestLeaf.ACTIONS;
import static dev.mcts.onnx.TestNetwork.FREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ModelException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What each kind of output means for a leaf. */
class OutputsTest {
    private static final float LN_3 = (float) Math.log(3);

    /** Its outputs are NaN for a negative number, and negative infinity for 0. */
    private static final byte[] LOGARITHMS = Fixtures.network(FREE)
            .node("logPolicy", "Log", "policy")
            .node("logValue", "Log", "value")
            .bytes();

    @Test
    void theSoftmaxIsOverTheLegalActionsInTheLeafsOrder() throws IOException {
        TestLeaf leaf = once(usual(), new TestLeaf(0, List.of("c", "a"), 0, 50, LN_3));

        assertClose(leaf.weights, 0.75, 0.25);
    }

    @Test
    void hugeLogitsDoNotOverflow() throws IOException {
        assertClose(once(usual(), TestLeaf.of(3e38f, -3e38f, 3e38f)).weights, 0.5, 0, 0.5);
    }

    @Test
    void aNetworkMayMaskActionsItself() throws IOException {
        try (var model = usual().policyLogits("logPolicy").load(LOGARITHMS)) {
            assertClose(evaluate(model, TestLeaf.of(1, 0, 3)).weights, 0.25, 0, 0.75);
            assertClose(evaluate(model, new TestLeaf(0, List.of("a", "b"), 0, 0, 1)).weights, 0.5, 0.5);
        }
    }

    @Test
    void probabilitiesAreScaledOverTheLegalActions() throws IOException {
        try (var model = usual().policyProbabilities("policy").load(NETWORK)) {
            assertClose(evaluate(model, new TestLeaf(0, List.of("a", "b"), 0.1f, 0.3f, 0.6f)).weights, 0.25, 0.75);
            assertClose(evaluate(model, new TestLeaf(0, List.of("a", "b"), 0, 0, 1)).weights, 0.5, 0.5);
            assertThatThrownBy(() -> evaluate(model, TestLeaf.of(-2, 0, 3)))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll("-2.0", "\"policy\"", "logits");
        }
    }

    @Test
    void withoutAPolicyTheWeightsStayEqual() throws IOException {
        assertThat(once(forGame(2, -1, 1).value("value"), TestLeaf.of(1, 2, 3)).weights)
                .containsOnly(0);
    }

    @Test
    void aValueIsTheMoversAndTheOpponentGetsTheRest() throws IOException {
        assertValues(usual(), new TestLeaf(1, ACTIONS, 0, 0, 0, 0.5f), -0.5, 0.5);
        assertValues(forGame(2, 0, 10).value("value"), TestLeaf.of(0, 0, 0, 7), 7, 3);
    }

    @Test
    void aLonePlayerNeedsNoBounds() throws IOException {
        var unbounded = forGame(1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        assertValues(unbounded.value("value"), TestLeaf.of(0, 0, 0, -250), -250);
    }

    @Test
    void aValueOnItsOwnScaleIsStretchedOverThePayoffs() throws IOException {
        assertValues(forGame(2, 0, 100).value("value", -1, 1), TestLeaf.of(0, 0, 0, 0.5f), 75, 25);
    }

    @Test
    void anOvershootIsClippedAndAnotherScaleRefused() throws IOException {
        try (var model = forGame(2, 0, 1).value("value").load(NETWORK)) {
            assertClose(evaluate(model, TestLeaf.of(0, 0, 0, 1.1f)).valuesByPlayer(), 1, 0);
            assertThatThrownBy(() -> evaluate(model, TestLeaf.of(0, 0, 0, -0.9f)))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll("-0.9", "0.0 to 1.0", "value(name, -1, 1)");
        }
    }

    @Test
    void aDrawIsWorthTheMiddle() throws IOException {
        assertValues(
                forGame(2, 0, 1).winDrawLossProbabilities("three"),
                new TestLeaf(1, ACTIONS, 0, 0, 0, 0.6f, 0.3f, 0.1f),
                0.25,
                0.75);
        assertValues(forGame(2, -1, 1).winDrawLossLogits("three"), TestLeaf.of(0, 0, 0, LN_3, 0, 0), 0.4, -0.4);
    }

    @Test
    void playerValuesGoByNumberWhoeverMoves() throws IOException {
        assertValues(forGame(3, 0, 9).playerValues("three"), new TestLeaf(2, ACTIONS, 0, 0, 0, 1, 2, 3), 1, 2, 3);
    }

    @Test
    void notANumberIsAModelExceptionAndTheModelStillWorks() throws IOException {
        try (var model = usual().policyLogits("logPolicy").value("logValue").load(LOGARITHMS)) {
            assertThatThrownBy(() -> evaluate(model, TestLeaf.of(1, -1, 1, 1)))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll("NaN", "\"logPolicy\"");
            assertThatThrownBy(() -> evaluate(model, TestLeaf.of(1, 1, 1, -1)))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll("NaN", "\"logValue\"");
            assertClose(evaluate(model, TestLeaf.of(1, 1, 2, 1)).weights, 0.25, 0.25, 0.5);
        }
    }

    private static TestLeaf once(OnnxModelBuilder<float[], String> builder, TestLeaf leaf) throws IOException {
        try (var model = builder.load(NETWORK)) {
            return evaluate(model, leaf);
        }
    }

    private static void assertValues(OnnxModelBuilder<float[], String> builder, TestLeaf leaf, double... expected)
            throws IOException {
        assertClose(once(builder, leaf).valuesByPlayer(), expected);
    }

    private static void assertClose(double[] actual, double... expected) {
        assertThat(actual).containsExactly(expected, within(1e-5));
    }
}
