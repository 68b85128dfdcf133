package dev.mcts.onnx;

import static dev.mcts.onnx.TestNetwork.FREE;

import dev.mcts.api.Game;
import java.util.List;

/** States of six floats, of which the network reads three as the policy and the rest as values. */
final class Fixtures {
    static final Encoding<float[], String> ENCODING =
            Encoding.of(new int[] {6}, (state, input) -> input.put(state), TestLeaf.ACTIONS);

    static final byte[] NETWORK = network(FREE).bytes();

    private Fixtures() {}

    static TestNetwork network(int batch) {
        return TestNetwork.of(batch, 6)
                .columns("policy", 0, 3)
                .columns("value", 3, 4)
                .columns("three", 3, 6);
    }

    /** Starts a model for two players with payoffs from -1 to 1. */
    static OnnxModelBuilder<float[], String> usual() {
        return forGame(2, -1, 1).policyLogits("policy").value("value");
    }

    static OnnxModelBuilder<float[], String> forGame(int players, double min, double max) {
        return OnnxModel.builder(new Declarations(players, min, max), ENCODING);
    }

    static TestLeaf evaluate(OnnxModel<float[], String> model, TestLeaf leaf) {
        model.evaluate(List.of(leaf));
        return leaf;
    }

    /** A model asks a game only what it declares. */
    record Declarations(int players, double minPayoff, double maxPayoff) implements Game<float[], String> {
        @Override
        public int player(float[] state) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<String> actions(float[] state) {
            throw new UnsupportedOperationException();
        }

        @Override
        public float[] next(float[] state, String action) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isTerminal(float[] state) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double payoff(float[] state, int player) {
            throw new UnsupportedOperationException();
        }
    }
}
