package dev.mcts.go.sgf;

import static java.util.Objects.requireNonNull;

import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import dev.mcts.go.Vertex;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes SGF, and turns game trees into positions and back.
 *
 * <pre>{@code
 * SgfNode game = Sgf.read(Path.of("game.sgf")).get(0);
 * Position afterOpening = Sgf.position(game, 30);
 * Files.writeString(Path.of("opening.sgf"), Sgf.write(Sgf.record(afterOpening)));
 * }</pre>
 *
 * <p>The reader takes FF[1] to FF[4] as programs and servers write them: with text around the games, long names such
 * as {@code SiZe}, no first semicolon or no last parenthesis. Unknown properties are kept. {@code CA} and {@code FF}
 * describe the file and not the game, so trees do not hold them.
 *
 * <p>A file may have 32 MiB, and 3,000,000 each of nodes, variations and values. A later release may allow more.
 */
public final class Sgf {
    static final int MAX_BYTES = 32 << 20;
    static final int MAX_ITEMS = 3_000_000;

    private Sgf() {}

    /**
     * Returns the games in a file, of which there is at least one. Each is read in the charset of the byte-order
     * mark or its own {@code CA}, or else in the one that juniversalchardet detects.
     *
     * @throws SgfException if the file is not SGF or is past a limit
     * @throws IOException if it cannot be read
     */
    public static List<SgfNode> read(Path file) throws IOException {
        return decodeAndParse(file, null);
    }

    /**
     * Returns the games in a file, of which there is at least one. Bytes that are not of the charset become U+FFFD.
     *
     * @param undeclared the charset of a game with neither a byte-order mark nor a known {@code CA}
     * @throws SgfException if the file is not SGF or is past a limit
     * @throws IOException if it cannot be read
     */
    public static List<SgfNode> read(Path file, Charset undeclared) throws IOException {
        return decodeAndParse(file, requireNonNull(undeclared, "undeclared"));
    }

    private static List<SgfNode> decodeAndParse(Path file, @Nullable Charset undeclared) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        }
        checkLength(bytes.length);
        String text = SgfDecoder.decode(bytes, undeclared);
        boolean isAscii = text.chars().allMatch(c -> c < 0x80 || c == '\uFEFF');
        String advice = isAscii ? "" : "; if the game's text is misread, name its charset with a CA property";
        return new SgfParser(text, advice).games();
    }

    /**
     * Returns the games in a text, of which there is at least one.
     *
     * @throws SgfException if the text is not SGF or is past a limit
     */
    public static List<SgfNode> parse(String text) {
        checkLength(text.length());
        return new SgfParser(text, "").games();
    }

    private static void checkLength(int length) {
        if (length > MAX_BYTES) {
            throw new SgfException("the input is larger than " + (MAX_BYTES >> 20) + " MiB, which is the limit");
        }
    }

    /** Returns a game as FF[4] text, to be saved as UTF-8. Reading it gives an equal tree. */
    public static String write(SgfNode game) {
        return SgfWriter.write(game);
    }

    /**
     * Returns the position at the end of a game's main line.
     *
     * @throws SgfException as {@link #position(SgfNode, int)} does
     */
    public static Position position(SgfNode game) {
        return position(game, Integer.MAX_VALUE);
    }

    /**
     * Returns the position after a number of moves of the main line, or after all if it has fewer. The player of the
     * next recorded move is to move. The record is trusted on ko and suicide. Setup stones start the position's history
     * afresh. Black's first stones, set up or played, are a {@linkplain Position#handicap() handicap} if {@code HA} says
     * so. Without {@linkplain #komi komi} it is 7.5, and without known {@linkplain #rules rules} they are Chinese.
     *
     * @throws SgfException if the game is not Go on a square board of size 2 to 19, the komi cannot be read, a point is
     *     off the board, a move is on a stone, or setup leaves a chain without liberties
     * @throws IllegalArgumentException if {@code moves} is negative
     */
    public static Position position(SgfNode game, int moves) {
        if (moves < 0) {
            throw new IllegalArgumentException("moves must be at least 0, but was " + moves);
        }
        return new GameLoader(game).load(moves);
    }

    /**
     * Returns a game's komi in points, or nothing if {@code KM} is absent, empty or {@code ?}. It may have a decimal
     * comma, a fraction or a unit, or be in hundredths as the Fox server writes it.
     *
     * @throws SgfException if {@code KM} is anything else
     */
    public static OptionalDouble komi(SgfNode game) {
        return Komi.of(game);
    }

    /** Returns a game's rules, or nothing if {@code RU} is absent or not {@linkplain RuleSet#named known}. */
    public static Optional<RuleSet> rules(SgfNode game) {
        return GameLoader.rules(game);
    }

    /**
     * Returns the points in a list such as {@code AB} or {@code TR}, with rectangles filled in; none if the node lacks
     * the property. For {@code B} and {@code W} it returns the move, which may be a pass.
     *
     * @param size the size of the game's board
     * @throws SgfException if a value is not a point of that board
     */
    public static List<Vertex> points(SgfNode node, String name, int size) {
        return (name.equals("B") || name.equals("W")) && node.value(name).isPresent()
                ? List.of(SgfPoints.move(node, name, size))
                : SgfPoints.list(node, name, size);
    }

    /** Returns the record of the game that led to a position. {@link SgfNode#toBuilder} can add players and result. */
    public static SgfNode record(Position position) {
        return GameRecorder.record(position);
    }
}
