package dev.mcts.examples.programs.curling;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mcts.examples.programs.cli.BadInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.util.Map;

/** JSON objects over a socket, one a line. */
final class Connection {
    /** An update may carry the path of every stone, but nothing near this. */
    private static final int MAX_MEGABYTES = 32;

    private final ObjectMapper mapper = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private final InputStream in;
    private final OutputStream out;
    private int received;

    Connection(Socket socket) throws IOException {
        in = new BufferedInputStream(socket.getInputStream());
        out = socket.getOutputStream();
    }

    /** Returns how many messages have come, a faulty one included. */
    int received() {
        return received;
    }

    /** Returns the next message, or throws {@link IllegalArgumentException} if it is not JSON. */
    Json receive() throws IOException {
        received++;
        String line;
        do {
            line = readLine();
        } while (line.isBlank());
        try {
            return new Json(mapper.readTree(line), "");
        } catch (JsonProcessingException malformed) {
            throw new IllegalArgumentException("it is not JSON: " + Notation.quoted(line), malformed);
        }
    }

    void send(Map<String, ?> message) throws IOException {
        out.write((mapper.writeValueAsString(message) + "\n").getBytes(UTF_8));
    }

    private String readLine() throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new BadInputException("the server closed the connection before the game was over");
            } else if (line.size() == MAX_MEGABYTES << 20) {
                throw new IllegalArgumentException("it is longer than " + MAX_MEGABYTES + " MB");
            }
            line.write(next);
        }
        return line.toString(UTF_8);
    }
}
