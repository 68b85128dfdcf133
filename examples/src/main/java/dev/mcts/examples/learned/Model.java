package dev.mcts.examples.learned;

import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.examples.connectfour.Board;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * A network of one layer over the features of {@link Lines}, with an output for the value and one for each column.
 * The value is the tanh of its output, and the priors are the softmax of the open columns' outputs. All weights start
 * at zero, and learn by gradient descent.
 */
final class Model implements BatchEvaluator<Board, Integer> {
    /** The output of the value. A column's is its own number. */
    private static final int VALUE = 0;

    private static final int OUTPUTS = 1 + Board.COLUMNS;
    private static final double VALUE_RATE = 0.008;
    private static final double POLICY_RATE = 0.005;

    private final double[][] weights = new double[Lines.FEATURES][OUTPUTS];

    /** A larger network would put all the leaves into one tensor here. */
    @Override
    public void evaluate(List<Leaf<Board, Integer>> leaves) {
        for (Leaf<Board, Integer> leaf : leaves) {
            double[] prediction = predict(Lines.features(leaf.state()), leaf.actions());
            leaf.value(leaf.player(), prediction[VALUE]);
            leaf.value(1 - leaf.player(), -prediction[VALUE]);
            for (int index = 0; index < leaf.actions().size(); index++) {
                leaf.weight(index, prediction[leaf.actions().get(index)]);
            }
        }
    }

    /** Takes one step towards a value for the player to move, and towards a probability for each open column. */
    void learn(Board board, List<Integer> columns, double value, IntToDoubleFunction policy) {
        int[] features = Lines.features(board);
        double[] prediction = predict(features, columns);
        double[] step = new double[OUTPUTS];
        step[VALUE] = VALUE_RATE * (value - prediction[VALUE]);
        for (int column : columns) {
            step[column] = POLICY_RATE * (policy.applyAsDouble(column) - prediction[column]);
        }
        for (int feature : features) {
            add(step, weights[feature]);
        }
    }

    private double[] predict(int[] features, List<Integer> columns) {
        double[] outputs = new double[OUTPUTS];
        for (int feature : features) {
            add(weights[feature], outputs);
        }
        outputs[VALUE] = StrictMath.tanh(outputs[VALUE]);
        double largest = Double.NEGATIVE_INFINITY;
        for (int column : columns) {
            largest = Math.max(largest, outputs[column]);
        }
        double total = 0;
        for (int column : columns) {
            outputs[column] = StrictMath.exp(outputs[column] - largest);
            total += outputs[column];
        }
        for (int column : columns) {
            outputs[column] /= total;
        }
        return outputs;
    }

    private static void add(double[] terms, double[] sums) {
        for (int output = 0; output < OUTPUTS; output++) {
            sums[output] += terms[output];
        }
    }
}
