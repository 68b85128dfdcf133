package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Command.silent;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.go.Color;
import dev.mcts.go.GoPlayer;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import dev.mcts.go.Vertex;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The commands that play, take back and analyse moves. */
final class PlayCommands {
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
            return () -> format(state.player().fresh().move(state.position().withToMove(color), state.budget(color)));
        });
        commands.put("lz-analyze", this::analyze);
        commands.put("lz-genmove_analyze", this::generateAndAnalyze);
    }

    private Supplier<String> play(GtpArguments arguments) {
        Move move = new Move(arguments.color(), arguments.vertex());
        Position position = state.position().withToMove(move.color());
        Position next;
        try {
            next = position.replay(List.of(move));
        } catch (IllegalArgumentException occupied) {
            throw new GtpError("illegal move");
        }
        if (!position.isLegal(move.vertex()) && !isLegalElsewhere(position, move, next)) {
            throw new GtpError("illegal move");
        }
        return silent(() -> state.advanceTo(next));
    }

    /** A GUI cannot go on after a refusal, and replays games whose rules allow long cycles or suicide. */
    private static boolean isLegalElsewhere(Position position, Move move, Position next) {
        if (next.stoneAt(move.vertex()).isEmpty()) {
            return position.rules() == RuleSet.NEW_ZEALAND && !haveSameStones(position, next);
        }
        return position.undo().filter(before -> haveSameStones(before, next)).isEmpty();
    }

    private static boolean haveSameStones(Position first, Position second) {
        return Stream.of(Color.values()).allMatch(color -> first.stones(color).equals(second.stones(color)));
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
        AnalysisOptions options = new AnalysisOptions(arguments, state.position());
        return silent(() -> {
            output.open();
            state.player()
                    .analyze(options.root(), Budget.until(inputHasArrived), options.interval(), reporter(options));
        });
    }

    private Supplier<String> generateAndAnalyze(GtpArguments arguments) {
        AnalysisOptions options = new AnalysisOptions(arguments, state.position());
        GoPlayer player = state.player();
        Supplier<String> move = generate(options.color(), (position, budget) -> {
            boolean resigns = player.resigns();
            try {
                return player.resigns(resigns && options.mayResign())
                        .move(options.root(), budget, options.interval(), reporter(options));
            } finally {
                player.resigns(resigns);
            }
        });
        return () -> {
            output.open();
            return "play " + move.get();
        };
    }

    private Consumer<Decision<Vertex>> reporter(AnalysisOptions options) {
        return decision -> {
            String line = AnalysisLine.format(decision, options.minMoves());
            if (!line.isEmpty()) {
                output.line(line);
            }
        };
    }

    private static String format(Optional<Vertex> move) {
        return move.map(Vertex::toString).orElse("resign");
    }
}
