package dev.mcts.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class TelemetryTest {
    /** The child finds no native runtime, so it can send nothing even where this test fails. */
    @Test
    void theVariableIsSetBeforeTheRuntimeLoads(@TempDir Path empty) throws Exception {
        ProcessBuilder child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Donnxruntime.native.path=" + empty,
                        "--class-path",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectErrorStream(true);
        child.environment().remove(Telemetry.VARIABLE);

        String output = new String(child.start().getInputStream().readAllBytes(), UTF_8);

        assertThat(output).contains("Before: null", "When the runtime was to load: 1");
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) throws IOException {
            System.out.println("Before: " + variable());
            try {
                Fixtures.usual().load(Fixtures.NETWORK).close();
            } catch (ExceptionInInitializerError noRuntime) {
                System.out.println("When the runtime was to load: " + variable());
            }
        }

        /** Java's own view of the environment is a copy from the start. */
        private static String variable() {
            return NativeLibrary.getProcess()
                    .getFunction("getenv")
                    .invokeString(new Object[] {"ORT_DISABLE_TELEMETRY"}, false);
        }
    }
}
