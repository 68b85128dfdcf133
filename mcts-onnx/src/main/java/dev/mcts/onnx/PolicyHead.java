package dev.mcts.onnx;

import java.nio.FloatBuffer;

/** How to read the priors of the legal actions from an output of a network. */
record PolicyHead(String output, Scores form) {
    /** Returns probabilities for these indices of the row that begins at {@code start}. The rest of it is not read. */
    float[] priors(FloatBuffer rows, int start, int[] indices) throws OutputFault {
        float[] priors = new float[indices.length];
        for (int action = 0; action < indices.length; action++) {
            priors[action] = rows.get(start + indices[action]);
        }
        form.normalize(priors, output);
        return priors;
    }
}
