package dev.mcts.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;

/**
 * Starts ONNX Runtime without the reports that it sends to its vendor by default.
 *
 * <p>Its {@code setTelemetry(false)} is not enough outside Windows: by then the runtime has stored a device identifier,
 * started its uploader and queued a description of the machine. Only an environment variable prevents those, and the
 * runtime reads it once, as it starts. So nothing in this module may touch the runtime before this class has.
 */
final class Telemetry {
    static final String VARIABLE = "ORT_DISABLE_TELEMETRY";

    private static boolean isOff;

    private Telemetry() {}

    static synchronized OrtEnvironment startRuntimeWithout() throws OrtException {
        if (!isOff) {
            if (!"1".equals(System.getenv(VARIABLE)) && !Platform.isWindows()) {
                setVariable();
            }
            OrtEnvironment.getEnvironment().setTelemetry(false);
            isOff = true;
        }
        return OrtEnvironment.getEnvironment();
    }

    private static void setVariable() {
        String advice = "could not turn off ONNX Runtime's telemetry: start Java with " + VARIABLE + "=1";
        try {
            Object[] arguments = {VARIABLE, "1", /* overwrite */ 1};
            if (NativeLibrary.getProcess().getFunction("setenv").invokeInt(arguments) != 0) {
                throw new IllegalStateException(advice);
            }
        } catch (LinkageError cause) {
            throw new IllegalStateException(advice, cause);
        }
    }
}
