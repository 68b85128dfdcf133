package dev.mcts.examples.programs.learned;

import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * A network of one layer over the features of {@link LineFeatures}, with an output for the value and one for each column.
 * The value is the tanh of its output, and the priors are the softmax of the open columns' outputs. All weights start
 * at zero and learn by AdaGrad, whose steps shrink with a weight's past errors: rare patterns learn fast, and common ones
 * settle.
 */
final class LinearModel implements BatchEvaluator<ConnectFourBoard, Integer> {
    /** The output of the value. A column's is its own number. */
    private static final int VALUE = 0;

    private static final int OUTPUTS = 1 + ConnectFourBoard.COLUMNS;
    private static final double RATE = 0.03;

    private final double[][] weights = new double[LineFeatures.FEATURES][OUTPUTS];
    private final double[][] squaredErrors = new double[LineFeatures.FEATURES][OUTPUTS];

    /** A larger network would put all the leaves into one tensor here. */
    @Override
    public void evaluate(List<Leaf<ConnectFourBoard, Integer>> leaves) {
        for (Leaf<ConnectFourBoard, Integer> leaf : leaves) {
            double[] prediction = predict(LineFeatures.features(leaf.state()), leaf.actions());
            leaf.value(leaf.player(), prediction[VALUE]);
            leaf.value(1 - leaf.player(), -prediction[VALUE]);
            for (int index = 0; index < leaf.actions().size(); index++) {
                leaf.weight(index, prediction[leaf.actions().get(index)]);
            }
        }
    }

    /** Takes one step towards a value for the player to move, and towards a probability for each open column. */
    void learn(ConnectFourBoard board, List<Integer> columns, double value, IntToDoubleFunction policy) {
        int[] features = LineFeatures.features(board);
        double[] prediction = predict(features, columns);
        correct(features, VALUE, value - prediction[VALUE]);
        for (int column : columns) {
            correct(features, column, policy.applyAsDouble(column) - prediction[column]);
        }
    }

    private void correct(int[] features, int output, double error) {
        for (int feature : features) {
            squaredErrors[feature][output] += error * error;
            weights[feature][output] += RATE * error / Math.sqrt(1 + squaredErrors[feature][output]);
        }
    }

    private double[] predict(int[] features, List<Integer> columns) {
        double[] outputs = new double[OUTPUTS];
        for (int feature : features) {
            for (int output = 0; output < OUTPUTS; output++) {
                outputs[output] += weights[feature][output];
            }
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
}
