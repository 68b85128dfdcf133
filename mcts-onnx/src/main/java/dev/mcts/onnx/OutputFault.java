package dev.mcts.onnx;

/** A number that a network's output may not hold. Whoever knows the state makes a {@code ModelException} of it. */
final class OutputFault extends Exception {
    private static final long serialVersionUID = 1L;

    OutputFault(String output, float number, String fault) {
        super("gave " + number + " in the output \"" + output + "\", which " + fault);
    }
}
