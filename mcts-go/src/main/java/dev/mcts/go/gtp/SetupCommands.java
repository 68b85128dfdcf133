package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Command.silent;

import dev.mcts.go.Position;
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
    private final Session session;
    private final Consumer<String> log;

    SetupCommands(Session session, Consumer<String> log) {
        this.session = session;
        this.log = log;
    }

    void addTo(Map<String, Command> commands) {
        commands.put("boardsize", this::boardSize);
        commands.put("clear_board", none -> silent(() -> session.newGame(size())));
        commands.put("komi", arguments -> {
            double komi = arguments.number();
            return silent(() -> session.advanceTo(session.position().withKomi(komi)));
        });
        commands.put("fixed_handicap", arguments -> placeHandicap(arguments.integer(), Handicaps.mostFixed(size())));
        commands.put("place_free_handicap", arguments -> placeHandicap(arguments.integer(), size() * size() - 1));
        commands.put("set_free_handicap", this::setHandicap);
        commands.put("loadsgf", this::loadSgf);
    }

    private int size() {
        return session.position().size();
    }

    private Supplier<String> boardSize(Arguments arguments) {
        int size = arguments.integer();
        if (size < Position.MIN_SIZE || size > Position.MAX_SIZE) {
            throw new Failure("unacceptable size");
        }
        return silent(() -> session.newGame(size));
    }

    private Supplier<String> placeHandicap(int count, int most) {
        requireEmptyBoard();
        if (count < 2 || count > most) {
            throw new Failure("invalid number of stones");
        }
        return () -> {
            List<Vertex> stones = Handicaps.place(size(), count);
            session.jumpTo(session.position().withHandicap(stones));
            return QueryCommands.format(stones);
        };
    }

    private Supplier<String> setHandicap(Arguments arguments) {
        List<Vertex> stones = new ArrayList<>();
        while (arguments.remaining() > 0) {
            stones.add(arguments.vertex());
        }
        requireEmptyBoard();
        try {
            Position start = session.position().withHandicap(stones);
            return silent(() -> session.jumpTo(start));
        } catch (IllegalArgumentException refused) {
            throw new Failure("bad vertex list");
        }
    }

    private void requireEmptyBoard() {
        if (session.stoneCount() > 0) {
            throw new Failure("board not empty");
        }
    }

    // GTP has no quoting, so a name with spaces arrives as several words.
    private Supplier<String> loadSgf(Arguments arguments) {
        StringBuilder name = new StringBuilder(arguments.word());
        while (arguments.remaining() > (arguments.nextMatches("[+-]?[0-9]++") ? 1 : 0)) {
            name.append(' ').append(arguments.word());
        }
        int moveNumber = arguments.remaining() > 0 ? arguments.integer() : Integer.MAX_VALUE;
        if (moveNumber < 1) {
            throw Failure.syntax();
        }
        return silent(() -> session.jumpTo(load(name.toString(), moveNumber - 1)));
    }

    private Position load(String name, int moves) {
        try {
            Path file = Path.of(name);
            if (!Files.isRegularFile(file)) { // A pipe would block, and standard input holds the commands.
                throw new NoSuchFileException(null, null, "there is no such file");
            }
            SgfNode game = Sgf.read(file).get(0);
            return Sgf.position(game, moves)
                    .withKomi(Sgf.komi(game).orElse(session.position().komi()));
        } catch (IOException | InvalidPathException | SgfException cause) {
            // The standard fixes the text of the reply.
            log.accept("cannot load " + name + ": " + cause.getMessage());
            throw new Failure("cannot load file");
        }
    }
}
