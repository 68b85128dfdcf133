package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Command.silent;

import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfException;
import dev.mcts.go.sgf.SgfNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The commands that start a game. */
final class SetupCommands {
    private final EngineState state;
    private final Consumer<String> log;

    SetupCommands(EngineState state, Consumer<String> log) {
        this.state = state;
        this.log = log;
    }

    void addTo(Map<String, Command> commands) {
        commands.put("boardsize", this::boardSize);
        commands.put("clear_board", none -> silent(() -> state.newGame(size())));
        commands.put("komi", arguments -> {
            double komi = arguments.number();
            return silent(() -> state.advanceTo(state.position().withKomi(komi)));
        });
        commands.put("kgs-rules", arguments -> {
            RuleSet rules = RuleSet.named(arguments.word()).orElseThrow(() -> new GtpError("unknown rules"));
            return silent(() -> state.setRules(rules));
        });
        commands.put("kgs-game_over", none -> silent(state.player()::reset));
        commands.put("fixed_handicap", arguments -> placeHandicap(arguments.integer(), Handicaps.mostFixed(size())));
        commands.put("place_free_handicap", arguments -> placeHandicap(arguments.integer(), size() * size() - 1));
        commands.put("set_free_handicap", this::setHandicap);
        commands.put("loadsgf", this::loadSgf);
    }

    private int size() {
        return state.position().size();
    }

    private Supplier<String> boardSize(GtpArguments arguments) {
        int size = arguments.integer();
        if (size < Position.MIN_SIZE || size > Position.MAX_SIZE) {
            throw new GtpError("unacceptable size");
        }
        return silent(() -> state.newGame(size));
    }

    private Supplier<String> placeHandicap(int count, int most) {
        requireEmptyBoard();
        if (count < 2 || count > most) {
            throw new GtpError("invalid number of stones");
        }
        return () -> {
            List<Vertex> stones = Handicaps.place(size(), count);
            state.startAt(state.position().withHandicap(stones), false);
            return QueryCommands.format(stones);
        };
    }

    private Supplier<String> setHandicap(GtpArguments arguments) {
        List<Vertex> stones = new ArrayList<>();
        while (arguments.remaining() > 0) {
            stones.add(arguments.vertex());
        }
        requireEmptyBoard();
        try {
            Position start = state.position().withHandicap(stones);
            return silent(() -> state.startAt(start, true));
        } catch (IllegalArgumentException refused) {
            throw new GtpError("bad vertex list");
        }
    }

    private void requireEmptyBoard() {
        if (state.stoneCount() > 0) {
            throw new GtpError("board not empty");
        }
    }

    // GTP has no quoting, so a name with spaces arrives as several words.
    private Supplier<String> loadSgf(GtpArguments arguments) {
        StringBuilder name = new StringBuilder(arguments.word());
        while (arguments.remaining() > (arguments.nextMatches("[+-]?[0-9]++") ? 1 : 0)) {
            name.append(' ').append(arguments.word());
        }
        int moveNumber = arguments.remaining() > 0 ? arguments.integer() : Integer.MAX_VALUE;
        if (moveNumber < 1) {
            throw GtpError.syntax();
        }
        return silent(() -> state.startAt(load(name.toString(), moveNumber - 1), false));
    }

    private Position load(String name, int moves) {
        try {
            Path file = Path.of(name);
            if (!Files.isRegularFile(file)) { // A pipe would block, and standard input holds the commands.
                throw new NoSuchFileException(null, null, "there is no such file");
            }
            SgfNode game = Sgf.read(file).get(0);
            if (Sgf.rules(game).isEmpty() && !game.value("RU").orElse("").isBlank()) {
                log.accept(name + ": RU[" + game.value("RU").orElseThrow() + "] is not known, so the rules are "
                        + state.rules());
            }
            return Sgf.position(game, moves)
                    .withRules(Sgf.rules(game).orElse(state.rules()))
                    .withKomi(Sgf.komi(game).orElse(state.position().komi()));
        } catch (IOException | InvalidPathException | SgfException cause) {
            // The standard fixes the text of the reply.
            log.accept("cannot load " + name + ": " + cause.getMessage());
            throw new GtpError("cannot load file");
        }
    }
}
