import org.jspecify.annotations.NullMarked;

/** A network in an ONNX file as a search's values and priors, and self-play data to train it on. */
@NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // Both jars fix their module names.
module dev.mcts.onnx {
    requires transitive com.microsoft.onnxruntime;
    requires transitive dev.mcts.core;
    requires com.sun.jna;
    requires static org.jspecify;

    exports dev.mcts.onnx;
}
