package dev.mcts.examples.programs.curling;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mcts.examples.Run;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The server's end of a loopback connection to a running {@code curling client}. */
final class MockServer implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;

    private final CompletableFuture<Run> client;
    private final Socket socket;
    private final BufferedReader in;

    MockServer(String... options) throws IOException {
        try (var listener = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            String[] args = Stream.concat(
                            Stream.of("curling", "client", Integer.toString(listener.getLocalPort())),
                            Stream.of(options))
                    .toArray(String[]::new);
            client = CompletableFuture.supplyAsync(() -> Run.of(args), task -> new Thread(task).start());
            listener.setSoTimeout(PATIENCE_MILLIS);
            socket = listener.accept();
        }
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    /** Sends one line, with apostrophes standing for quotation marks. */
    void send(String message) throws IOException {
        socket.getOutputStream().write((message.replace('\'', '"').replace("\n", "") + "\n").getBytes(UTF_8));
    }

    JsonNode receive() throws IOException {
        return new ObjectMapper().readTree(in.readLine());
    }

    /** Says no more, and returns what the client printed. */
    Run finish() throws IOException {
        socket.shutdownOutput();
        return client.join();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
