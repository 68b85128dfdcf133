package dev.mcts.go.gtp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Writes replies, whole or line by line. */
final class Output {
    private final Writer writer;
    private String id = "";
    private boolean isOpen;

    Output(Writer writer) {
        this.writer = writer;
    }

    void replyTo(Request request) {
        id = request.id();
    }

    /** Sends the head of a successful reply now, so that lines can follow as they come. */
    void open() {
        isOpen = true;
        line("=" + id);
    }

    void line(String text) {
        try {
            writer.write(text + "\n");
            writer.flush();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Ends the reply with a text that holds no empty line. */
    void finish(boolean succeeded, String text) {
        if (isOpen) {
            line(text.isEmpty() ? "" : text + "\n");
        } else {
            line((succeeded ? "=" : "?") + id + " " + text + "\n");
        }
        isOpen = false;
    }
}
