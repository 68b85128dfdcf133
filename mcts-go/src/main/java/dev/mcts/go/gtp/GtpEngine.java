package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Command.silent;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.go.GoPlayer;
import dev.mcts.go.RuleSet;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts a player behind GTP version 2, with handicaps, clocks, scoring, {@code loadsgf} and Leela Zero's analysis
 * commands. A command that fails changes nothing, and the engine goes on. A line of more than 65,536 characters,
 * comments aside, gets the error {@code line too long}.
 *
 * <pre>{@code
 * new GtpEngine(Go.builder().buildPlayer()).serve(reader, writer);
 * }</pre>
 */
public final class GtpEngine {
    static final int MAX_LINE_LENGTH = 65_536;

    /** Lizzie reads the first word as a version of Leela Zero, and objects to one before 0.15. */
    private static final String VERSION = "0.17 (Leela Zero's analysis commands), release 0.1.0";

    private final GoPlayer player;
    private RuleSet rules = RuleSet.CHINESE;
    private @Nullable Budget budget;
    private Duration lag = Duration.ofMillis(200);
    private Consumer<String> log = System.err::println;

    /** Creates an engine that owns a player. */
    public GtpEngine(GoPlayer player) {
        this.player = requireNonNull(player, "player");
    }

    /** Sets the most that a move may take, even if the clock allows more. With neither, it is 10,000 playouts. */
    public GtpEngine budget(Budget budget) {
        this.budget = requireNonNull(budget, "budget");
        return this;
    }

    /**
     * Sets how much of each move's time on the clock is left for the network. The default is 0.2 seconds.
     *
     * @throws IllegalArgumentException if {@code lag} is negative
     */
    public GtpEngine lag(Duration lag) {
        if (lag.isNegative()) {
            throw new IllegalArgumentException("lag must be at least 0, but was " + lag);
        }
        this.lag = lag;
        return this;
    }

    /** Sets the rules of games for which neither {@code kgs-rules} nor the record names any. The default is Chinese. */
    public GtpEngine rules(RuleSet rules) {
        this.rules = requireNonNull(rules, "rules");
        return this;
    }

    /** Sets what gets the causes that a reply may not hold, such as where a file is broken. The default is stderr. */
    public GtpEngine log(Consumer<String> log) {
        this.log = requireNonNull(log, "log");
        return this;
    }

    /**
     * Answers commands, from an empty 19x19 board on, until {@code quit}, the end of the input or an interrupt. A daemon
     * thread reads ahead, and ends once its read returns. Neither stream is closed.
     *
     * @throws IOException if reading or writing fails
     */
    public void serve(Reader reader, Writer writer) throws IOException {
        try (Input input = new Input(reader)) {
            new Conversation(input, new Output(writer)).run();
        } catch (UncheckedIOException failed) {
            throw failed.getCause();
        }
    }

    private final class Conversation {
        private final Input input;
        private final Output output;
        private final Map<String, Command> commands = new TreeMap<>();
        private boolean hasEnded;

        Conversation(Input input, Output output) {
            this.input = input;
            this.output = output;
            EngineState state = new EngineState(player, budget, lag, rules);
            commands.put("protocol_version", none -> () -> "2");
            commands.put("name", none -> () -> "mcts-go");
            commands.put("version", none -> () -> VERSION);
            commands.put("list_commands", none -> () -> String.join("\n", commands.keySet()));
            commands.put(
                    "known_command", arguments -> Boolean.valueOf(commands.containsKey(arguments.word()))::toString);
            commands.put("quit", none -> silent(() -> hasEnded = true));
            new SetupCommands(state, log).addTo(commands);
            new PlayCommands(state, output, input::hasArrived).addTo(commands);
            QueryCommands.addTo(commands, state::position);
            TimeCommands.addTo(commands, state);
        }

        void run() throws IOException {
            while (!hasEnded) {
                Optional<Request> request = input.next();
                hasEnded = request.isEmpty();
                request.filter(line -> !line.isBlank()).ifPresent(this::answer);
            }
        }

        private void answer(Request request) {
            output.replyTo(request);
            try {
                output.finish(true, parse(request).get());
            } catch (GtpError failure) {
                output.finish(false, String.valueOf(failure.getMessage()));
            }
        }

        private Supplier<String> parse(Request request) {
            if (request.isTooLong()) {
                throw new GtpError("line too long");
            }
            Command command = request.words().isEmpty()
                    ? null
                    : commands.get(request.words().get(0));
            if (command == null) {
                throw new GtpError("unknown command");
            }
            GtpArguments arguments =
                    new GtpArguments(request.words().subList(1, request.words().size()));
            Supplier<String> action = command.parse(arguments);
            if (arguments.remaining() > 0) {
                throw GtpError.syntax();
            }
            return action;
        }
    }
}
