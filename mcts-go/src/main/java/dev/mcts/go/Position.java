package dev.mcts.go;

import static java.util.Objects.requireNonNull;

import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.History;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game of Go at one moment: the stones, the player to move, the komi and the moves so far. Immutable, safe to share
 * between threads, and compared by value, history included.
 *
 * <p>Suicide and positional superko are illegal. The count is {@linkplain RuleSet#CHINESE Chinese} unless {@link
 * #withRules} says otherwise.
 *
 * <pre>{@code
 * Position position = Position.empty(9).withKomi(7).play(Vertex.parse("E5"));
 * }</pre>
 */
public final class Position {
    /** The side of the smallest board. */
    public static final int MIN_SIZE = 2;

    /** The side of the largest board. */
    public static final int MAX_SIZE = 19;

    private static final double DEFAULT_KOMI = 7.5;
    private static final int MOST_DEFERRED = 64;

    /*
     * A search passes through many positions and looks at the stones of few. So a position that the search makes is
     * only its parent and a move. A playout replays those moves on its own scratch board, and anything else builds the
     * line on first use. Threads may race to do so, since they build equal immutable values.
     */
    private final @Nullable Position parent;
    private final Vertex deferredMove;
    private final int deferredCount;
    private @Nullable Line line;

    private final Terms terms;
    private final Color toMove;
    private final int passes;
    private final boolean mayPass;

    private Position(Line line, Terms terms, int passes) {
        this(line, terms.at(line), passes, true);
    }

    private Position(Line line, Terms terms, int passes, boolean mayPass) {
        this.parent = null;
        this.deferredMove = Vertex.PASS;
        this.deferredCount = 0;
        this.line = line;
        this.terms = terms;
        this.toMove = Color.ofCode(line.board().toMove());
        this.passes = passes;
        this.mayPass = mayPass;
    }

    private Position(Position parent, Vertex move) {
        this.parent = parent;
        this.deferredMove = move;
        this.deferredCount = parent.deferredCount + 1;
        this.terms = parent.terms.afterMove();
        this.toMove = parent.toMove.opponent();
        this.passes = move.isPass() ? Math.min(2, parent.passes + 1) : 0;
        this.mayPass = true;
    }

    private static Position startingAt(Board board, double komi, int handicap, RuleSet rules) {
        return new Position(Line.startingAt(board), Terms.of(board.size(), komi, handicap, rules), 0);
    }

    /**
     * Returns an empty board with Black to move and a komi of 7.5.
     *
     * @throws IllegalArgumentException if {@code size} is not from 2 to 19
     */
    public static Position empty(int size) {
        return startingAt(Diagrams.emptyBoard(size), DEFAULT_KOMI, 0, RuleSet.CHINESE);
    }

    /**
     * Returns the board in a diagram, with Black to move and a komi of 7.5. Each line is a row of {@code X} for Black,
     * {@code O} for White and {@code .} for empty. Spaces are ignored.
     *
     * @throws IllegalArgumentException if the diagram is not such a square, or a chain has no liberty
     */
    public static Position parse(String diagram) {
        return startingAt(Diagrams.parse(diagram), DEFAULT_KOMI, 0, RuleSet.CHINESE);
    }

    /**
     * Returns a new game that starts with exactly these stones. Size, komi, rules and the player to move stay.
     *
     * @throws IllegalArgumentException if a point is off the board or named twice, or a chain has no liberty
     */
    public Position withStones(Collection<Vertex> black, Collection<Vertex> white) {
        return startingAt(Diagrams.setUp(size(), black, white, toMove), komi(), 0, rules());
    }

    /**
     * Returns a new game that starts with these handicap stones and White to move. Size, komi and rules stay.
     *
     * @throws IllegalArgumentException if there are fewer than two, they fill the board, or a point is off the board or
     *     named twice
     */
    public Position withHandicap(Collection<Vertex> stones) {
        if (stones.size() < 2) {
            throw new IllegalArgumentException("a handicap must be at least 2 stones, but was " + stones);
        }
        return startingAt(Diagrams.setUp(size(), stones, List.of(), Color.WHITE), komi(), stones.size(), rules());
    }

    /**
     * Returns this position with another komi.
     *
     * @throws IllegalArgumentException if {@code komi} is not finite
     */
    public Position withKomi(double komi) {
        if (!Double.isFinite(komi)) {
            throw new IllegalArgumentException("komi must be finite, but was " + komi);
        }
        return new Position(line(), Terms.of(size(), komi + 0.0, handicap(), rules()), passes);
    }

    /** Returns this position with other rules. */
    public Position withRules(RuleSet rules) {
        return new Position(line(), Terms.of(size(), komi(), handicap(), requireNonNull(rules, "rules")), passes);
    }

    /**
     * Returns this position counted as a game with so many handicap stones, however they came onto the board.
     *
     * @throws IllegalArgumentException unless {@code stones} is 0, or at least 2 and less than the points of the board
     */
    public Position withHandicapCount(int stones) {
        if (stones < 0 || stones == 1 || stones >= size() * size()) {
            throw new IllegalArgumentException(
                    "a handicap must be 0 or from 2 to " + (size() * size() - 1) + " stones, but was " + stones);
        }
        return new Position(line(), Terms.of(size(), komi(), stones, rules()), passes);
    }

    /**
     * Returns this position for a search that leaves out some moves of one colour, as when a user asks "what if not
     * here?". Calls add up, and any other change to the position drops them. With nothing else left, a search passes.
     *
     * @param moves for how many moves of both players, of which the next is the first
     * @throws IllegalArgumentException if {@code moves} is less than 1
     */
    public Position avoiding(Color color, Collection<Vertex> vertices, int moves) {
        return filtered(false, color, vertices, moves);
    }

    /**
     * As {@link #avoiding}, but leaves out every point that no such call names. A pass stays.
     *
     * @throws IllegalArgumentException if {@code moves} is less than 1
     */
    public Position allowing(Color color, Collection<Vertex> vertices, int moves) {
        return filtered(true, color, vertices, moves);
    }

    private Position filtered(boolean allows, Color color, Collection<Vertex> vertices, int moves) {
        if (moves < 1) {
            throw new IllegalArgumentException("moves must be at least 1, but was " + moves);
        }
        List<Terms.MoveFilter> filters = new ArrayList<>(terms.filters());
        filters.add(new Terms.MoveFilter(allows, requireNonNull(color, "color"), Set.copyOf(vertices), moves));
        return new Position(line(), terms.with(filters), passes, mayPass);
    }

    /** Returns this position with a player to move. A player's own pass is not one that they can answer. */
    public Position withToMove(Color color) {
        return requireNonNull(color, "color") == toMove
                ? this
                : new Position(line().withTurn(color), terms, isOver() ? passes : 0);
    }

    /**
     * Returns the position after a move by the player to move. Play may go on after two passes.
     *
     * @throws IllegalArgumentException if the move is not legal; the message says why
     */
    public Position play(Vertex vertex) {
        Position next = replay(List.of(new Move(toMove, vertex)));
        if (!isLegal(vertex)) {
            String reason = next.stoneAt(vertex).isEmpty() ? "it is suicide" : "it repeats an earlier position";
            throw Line.illegal(toMove.code(), vertex.point(), reason);
        }
        return next;
    }

    /**
     * Returns the position after the moves of a record. The game may have had other rules, so colours need not
     * alternate, ko is not checked, and a suicide takes its own chain off the board.
     *
     * @throws IllegalArgumentException if a move is off the board or on a stone
     */
    public Position replay(List<Move> moves) {
        int passed = passes;
        Color next = toMove;
        for (Move move : moves) {
            passed = !move.vertex().isPass() ? 0 : move.color() == next || passed == 2 ? Math.min(2, passed + 1) : 1;
            next = move.color().opponent();
        }
        return new Position(line().then(moves), terms, passed);
    }

    /** Returns whether the player to move may play a vertex. A pass is always legal. */
    public boolean isLegal(Vertex vertex) {
        Board board = board();
        int point = vertex.point();
        return vertex.isPass()
                || (board.isOnBoard(point)
                        && board.isLegal(point)
                        && !line().history().isRepeatedBy(board, point));
    }

    /** Returns the position before the last move, with its player to move again, or nothing at the start. */
    public Optional<Position> undo() {
        List<Move> moves = line().moves();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        Move last = moves.remove(moves.size() - 1);
        return Optional.of(start().replay(moves).withToMove(last.color()));
    }

    /** Returns the position before the first move. */
    public Position start() {
        return new Position(Line.startingAt(line().start()), terms, 0);
    }

    /** Returns the moves since the {@linkplain #start() start}, passes included. */
    public List<Move> moves() {
        return Collections.unmodifiableList(line().moves());
    }

    /** Returns the number of points along a side. */
    public int size() {
        return terms.size();
    }

    /** Returns the points that White is given, apart from those for the handicap. */
    public double komi() {
        return terms.komi();
    }

    /** Returns the number of handicap stones, or 0. */
    public int handicap() {
        return terms.handicap();
    }

    /** Returns how the game is counted. */
    public RuleSet rules() {
        return terms.rules();
    }

    /** Returns the player to move. */
    public Color toMove() {
        return toMove;
    }

    /** Returns whether both players have just passed. */
    public boolean isOver() {
        return passes == 2;
    }

    /** Returns the colour of the stone on a point, or nothing if there is no stone or no such point. */
    public Optional<Color> stoneAt(Vertex vertex) {
        int color = board().isOnBoard(vertex.point()) ? board().color(vertex.point()) : Codes.EMPTY;
        return color == Codes.EMPTY ? Optional.empty() : Optional.of(Color.ofCode(color));
    }

    /** Returns the stones of a colour, row by row from the top left. */
    public List<Vertex> stones(Color color) {
        List<Vertex> stones = new ArrayList<>();
        for (int row = size() - 1; row >= 0; row--) {
            for (int column = 0; column < size(); column++) {
                Vertex vertex = Vertex.at(column, row);
                if (board().color(vertex.point()) == color.code()) {
                    stones.add(vertex);
                }
            }
        }
        return Collections.unmodifiableList(stones);
    }

    /** Returns how many stones a player has captured since the start. */
    public int captures(Color captor) {
        return captor == Color.BLACK ? line().blackCaptures() : line().whiteCaptures();
    }

    /** Returns Black's lead by the {@linkplain #rules() rules}, with every stone alive. {@link Ownership} finds the dead. */
    public double score() {
        return leadBeforeKomi() - komi();
    }

    /** Returns the {@linkplain #score() score} as GTP and SGF write it: {@code B+3.5}, {@code W+12.0} or {@code 0}. */
    public String result() {
        return result(leadBeforeKomi());
    }

    int leadBeforeKomi() {
        return new Area().count(board())
                - (rules().countsTerritory() ? line().leadInStonesPlayed() : rules().compensation(handicap()));
    }

    String result(int leadBeforeKomi) {
        BigDecimal lead = BigDecimal.valueOf(leadBeforeKomi).subtract(BigDecimal.valueOf(komi()));
        return lead.signum() == 0
                ? "0"
                : (lead.signum() > 0 ? "B+" : "W+") + lead.abs().toPlainString();
    }

    /**
     * Writes this position with its history, in a versioned format, as a codec for a cluster needs.
     *
     * @throws IOException if {@code out} does
     */
    public void writeTo(DataOutput out) throws IOException {
        PositionFormat.write(this, out);
    }

    /**
     * Reads what {@link #writeTo} wrote.
     *
     * @throws IOException if the bytes end too soon, have another version or are no position
     */
    public static Position readFrom(DataInput in) throws IOException {
        return PositionFormat.read(in);
    }

    static Position of(Line line, Terms terms, int passes, boolean mayPass) {
        return new Position(line, terms, passes, mayPass);
    }

    Terms terms() {
        return terms;
    }

    /** Returns the score that the search gives a line from here that ends with this lead in area. */
    double score(int blackAreaLead) {
        return blackAreaLead - terms.areaOffset() - terms.komi();
    }

    /** Returns the position after a move that is known to be legal, without building its board. */
    Position next(Vertex move) {
        return new Position(deferredCount < MOST_DEFERRED ? this : new Position(line(), terms, passes, true), move);
    }

    /** Returns a game on the same terms that ended with some stones taken prisoner. */
    Position endedWithout(Set<Vertex> dead) {
        Board board = Diagrams.without(board(), dead);
        int black = (int) stones(Color.BLACK).stream().filter(dead::contains).count();
        int byBlack = captures(Color.BLACK) + dead.size() - black;
        return new Position(
                new Line(board, board, History.startingAt(board), byBlack, captures(Color.WHITE) + black), terms, 2);
    }

    boolean followsPass() {
        return passes > 0;
    }

    /** Returns this position as a live one in which the search must put a stone down, if it can. */
    Position withoutPass() {
        return new Position(line(), terms, 0, false);
    }

    /** Returns this position for a search that gives White more points. Its filters stay. */
    Position withExtraKomi(int points) {
        return points == 0 ? this : new Position(line(), terms.withExtraKomi(points), passes, mayPass);
    }

    boolean mayPass() {
        return mayPass;
    }

    /** Returns the board, which must not be written to. */
    Board board() {
        return line().board();
    }

    /** Makes a scratch board a copy of this position's. */
    void copyTo(Board scratch) {
        Line built = line;
        if (built != null) {
            scratch.load(built.board());
        } else {
            requireNonNull(parent).copyTo(scratch);
            Line.play(scratch, scratch.toMove(), deferredMove.point());
        }
    }

    Line line() {
        Line built = line;
        if (built == null) {
            List<Move> moves = new ArrayList<>();
            for (Position at = this; (built = at.line) == null; at = requireNonNull(at.parent)) {
                moves.add(new Move(at.toMove.opponent(), at.deferredMove));
            }
            Collections.reverse(moves);
            built = built.then(moves);
            line = built;
        }
        return built;
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && toMove == that.toMove
                && passes == that.passes
                && mayPass == that.mayPass
                && terms.equals(that.terms)
                && lastPoint() == that.lastPoint()
                && line().history().isSameAs(that.line().history());
    }

    private int lastPoint() {
        return parent != null ? deferredMove.point() : board().last();
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(board().hash()) + 4 * toMove.code() + passes;
    }

    /** Returns a diagram for people to read. The layout may change. */
    @Override
    public String toString() {
        return Diagrams.format(board()) + "\n" + (toMove == Color.BLACK ? "Black (X)" : "White (O)") + " to move, komi "
                + komi() + (handicap() > 0 ? ", handicap " + handicap() : "");
    }
}
