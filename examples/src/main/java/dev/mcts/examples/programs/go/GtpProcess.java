package dev.mcts.examples.programs.go;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.go.Fault.Kind;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;

/** A Go program in a child process. */
final class GtpProcess implements GtpProgram, AutoCloseable {
    private static final int LONGEST_REPLY = 65_536;
    private static final int LONGEST_QUOTE = 60;

    private final Process process;
    private final Reader reader;
    private final Writer writer;
    private boolean isStuck;

    /** Starts a command line, whose standard error is added to a file. */
    GtpProcess(String commandLine, Path log) {
        try {
            process = new ProcessBuilder(words(commandLine))
                    .redirectError(Redirect.appendTo(log.toFile()))
                    .start();
        } catch (IOException failed) {
            throw new BadInputException(String.valueOf(failed.getMessage()), failed);
        }
        reader = process.inputReader(UTF_8);
        writer = process.outputWriter(UTF_8);
    }

    /** Splits a command line at spaces outside single or double quotes. */
    static List<String> words(String commandLine) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char quote = 0;
        for (char c : (commandLine + " ").toCharArray()) {
            if (quote == 0 && Character.isWhitespace(c)) {
                if (word != null) {
                    words.add(word.toString());
                }
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0 || words.isEmpty()) {
            throw new BadInputException(
                    quote != 0 ? "a quote is left open in: " + commandLine : "a program's command is empty");
        }
        return words;
    }

    @Override
    public String ask(String command, Duration patience) throws Fault, InterruptedException {
        // A pipe cannot be read with a time limit, so another thread waits on it until the process ends.
        FutureTask<String> exchange = new FutureTask<>(() -> exchange(command));
        startDaemon(exchange);
        try {
            String reply = exchange.get(patience.toNanos(), NANOSECONDS);
            if (!reply.startsWith("=")) {
                throw new Fault(Kind.CRASH, "answered \"" + command + "\" with " + quote(reply));
            }
            return reply.substring(1).strip();
        } catch (TimeoutException late) {
            isStuck = true;
            throw new Fault(Kind.TIME, "did not answer \"" + command + "\" in time");
        } catch (ExecutionException failed) {
            throw new Fault(Kind.CRASH, "ended before it answered \"" + command + "\"");
        }
    }

    static String quote(String reply) {
        String line = reply.replaceAll("[\\s\\p{Cntrl}]+", " ");
        return '"' + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + '"';
    }

    private String exchange(String command) throws IOException {
        writer.write(command + "\n");
        writer.flush();
        StringBuilder reply = new StringBuilder();
        for (int c = reader.read(); c >= 0; c = reader.read()) {
            if (c == '\n' && !reply.isEmpty() && reply.charAt(reply.length() - 1) == '\n') {
                return reply.toString().strip();
            } else if (reply.length() == LONGEST_REPLY) {
                return "an endless reply";
            } else if (c != '\r' && (c > ' ' || !reply.isEmpty())) {
                reply.append((char) c);
            }
        }
        throw new IOException("end of output");
    }

    /** Returns the processor time that the process has used, or zero if the system does not say. */
    Duration cpuTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        List<ProcessHandle> descendants = process.descendants().toList();
        // Writing blocks if the program has stopped reading.
        startDaemon(this::quit);
        try {
            process.waitFor(isStuck ? 0 : 1, SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            descendants.forEach(ProcessHandle::destroyForcibly);
            // Process.destroyForcibly would also close the streams, and wait for a blocked writer to do so.
            process.toHandle().destroyForcibly();
        }
    }

    private void quit() {
        try (writer) {
            writer.write("quit\n");
        } catch (IOException alreadyGone) {
            // That is the aim.
        }
    }

    private static void startDaemon(Runnable task) {
        Thread thread = new Thread(task, "gtp-exchange");
        thread.setDaemon(true);
        thread.start();
    }
}
