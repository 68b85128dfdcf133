package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Command.silent;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The commands that play, take back and analyse moves. */
final class PlayCommands {
    private static final int DEFAULT_CENTISECONDS = 100;

    private final EngineState state;
    private final Output output;
    private final BooleanSupplier inputHasArrived;

    PlayCommands(EngineState state, Output output, BooleanSupplier inputHasArrived) {
        this.state = state;
        this.output = output;
        this.inputHasArrived = inputHasArrived;
    }

    void addTo(Map<String, Command> commands) {
        commands.put("play", this::play);
        commands.put(
                "undo",
                none -> silent(
                        () -> state.jumpTo(state.position().undo().orElseThrow(() -> new GtpError("cannot undo")))));
        commands.put("genmove", arguments -> generate(arguments.color(), state.player()::move));
        commands.put(
                "kgs-genmove_cleanup",
                arguments -> generate(
                        arguments.color(),
                        (position, budget) -> Optional.of(state.player().cleanUp(position, budget))));
        commands.put("reg_genmove", arguments -> {
            Color color = arguments.color();
            return () ->
                    format(state.player().fresh().move(state.position().withToMove(color), state.budget(color)));
        });
        commands.put("lz-analyze", this::analyze);
        commands.put("lz-genmove_analyze", this::generateAndAnalyze);
    }

    private Supplier<String> play(GtpArguments arguments) {
        Position position = state.position().withToMove(arguments.color());
        Vertex vertex = arguments.vertex();
        if (!position.isLegal(vertex)) {
            throw new GtpError("illegal move");
        }
        return silent(() -> state.advanceTo(position.play(vertex)));
    }

    private Supplier<String> generate(Color color, BiFunction<Position, Budget, Optional<Vertex>> chooser) {
        return () -> {
            long start = System.nanoTime();
            Position position = state.position().withToMove(color);
            Optional<Vertex> move = chooser.apply(position, state.budget(color));
            if (move.isPresent()) {
                state.advanceTo(position.play(move.get()));
                state.clock(color).spend((System.nanoTime() - start) / 1e9);
            }
            return format(move);
        };
    }

    private Supplier<String> analyze(GtpArguments arguments) {
        Position position = state.position().withToMove(optionalColor(arguments));
        Duration interval = interval(arguments);
        return silent(() -> {
            output.open();
            state.player().analyze(position, Budget.until(inputHasArrived), interval, this::report);
        });
    }

    private Supplier<String> generateAndAnalyze(GtpArguments arguments) {
        Color color = optionalColor(arguments);
        Duration interval = interval(arguments);
        Supplier<String> move =
                generate(color, (position, budget) -> state.player().move(position, budget, interval, this::report));
        return () -> {
            output.open();
            return "play " + move.get();
        };
    }

    private void report(Decision<Vertex> decision) {
        String line = AnalysisLine.format(decision);
        if (!line.isEmpty()) {
            output.line(line);
        }
    }

    private Color optionalColor(GtpArguments arguments) {
        return arguments.nextMatches("[bw].*")
                ? arguments.color()
                : state.position().toMove();
    }

    /** Reads centiseconds, where 0 asks for no reports on the way. */
    private static Duration interval(GtpArguments arguments) {
        int centiseconds = DEFAULT_CENTISECONDS;
        if (arguments.remaining() > 0) {
            if (arguments.nextMatches("interval")) {
                arguments.word();
            }
            centiseconds = arguments.count();
        }
        return Duration.ofMillis(10L * (centiseconds == 0 ? Integer.MAX_VALUE : centiseconds));
    }

    private static String format(Optional<Vertex> move) {
        return move.map(Vertex::toString).orElse("resign");
    }
}
