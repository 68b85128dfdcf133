package dev.mcts.onnx;

import dev.mcts.core.spi.BatchEvaluator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A leaf whose state is the network's input, and that keeps what it is told. */
final class TestLeaf implements BatchEvaluator.Leaf<float[], String> {
    static final List<String> ACTIONS = List.of("a", "b", "c");

    final Map<Integer, Double> values = new TreeMap<>();
    final double[] weights;

    private final float[] state;
    private final int player;
    private final List<String> actions;

    TestLeaf(int player, List<String> actions, float... state) {
        this.state = state;
        this.player = player;
        this.actions = actions;
        weights = new double[actions.size()];
    }

    static TestLeaf of(float... state) {
        return new TestLeaf(0, ACTIONS, state);
    }

    double[] valuesByPlayer() {
        return values.values().stream().mapToDouble(value -> value).toArray();
    }

    @Override
    public float[] state() {
        return state;
    }

    @Override
    public int player() {
        return player;
    }

    @Override
    public List<String> actions() {
        return actions;
    }

    @Override
    public void value(int player, double value) {
        values.put(player, value);
    }

    @Override
    public void weight(int action, double weight) {
        weights[action] = weight;
    }

    @Override
    public String toString() {
        return Arrays.toString(state);
    }
}
