package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.ALL_SIDES;
import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Codes.OFF_BOARD;
import static dev.mcts.go.internal.board.Points.EAST;
import static dev.mcts.go.internal.board.Points.NORTH;
import static dev.mcts.go.internal.board.Points.PASS;

/**
 * A mutable board under simple ko. It has no undo and allocates nothing after construction.
 *
 * <p>A move costs what its mispredicted branches cost, so {@link #play} treats the four sides as bit masks and loops
 * only over the rare ones: a second chain to merge, an enemy left in atari or captured. Empty and off-board points
 * belong to a dummy chain 0, which absorbs the updates that would otherwise need a test.
 *
 * <p>Every point keeps its neighbourhood as a {@linkplain Codes code}. A move changes the codes of its eight
 * neighbours, of the {@linkplain #captured captured} points and theirs, and of the {@linkplain #atariChange atari
 * changes}, and of nothing else. That is what lets a policy keep weights up to date.
 */
public final class Board {
    /** The colour of the point, above its code. */
    private final int[] cells;
    /** The head stone of the point's chain. */
    private final char[] chains;
    /** The next stone of the chain, in a ring. */
    private final char[] nextStones;

    private final long[] liberties;
    private final char[] chainSizes;
    private final char[] empties;
    private final char[] emptyIndexes;
    private final char[] captured;
    private final char[] atariChanges;

    private int size;
    private int emptyCount;
    private int blackLead;
    private int capturedCount;
    private int atariChangeCount;
    private int threatenedSides;
    private int toMove = Codes.BLACK;
    private int ko;
    private int last;
    private int beforeLast;
    private long hash;

    /** Creates an empty board, which can take a copy of any board that is no larger. */
    public Board(int size) {
        this(size, Points.extent(size));
        for (int point = 0; point < cells.length; point++) {
            cells[point] = isOnBoard(point) ? 0 : OFF_BOARD << Codes.BITS;
        }
        for (int point = 0; point < cells.length; point++) {
            if (isOnBoard(point)) {
                addEmpty(point);
                for (int direction = 0; direction < 8; direction++) {
                    cells[point] |= color(Points.around(point, direction)) << Codes.shift(direction);
                }
            }
        }
    }

    private Board(int size, int extent) {
        this.size = size;
        cells = new int[extent];
        chains = new char[extent];
        nextStones = new char[extent];
        liberties = new long[extent];
        chainSizes = new char[extent];
        emptyIndexes = new char[extent];
        empties = new char[size * size];
        captured = new char[size * size];
        atariChanges = new char[size * size + 4];
    }

    /** Returns a board with room for a copy of any other. */
    public static Board scratch() {
        return new Board(Points.MAX_SIZE, Points.COUNT);
    }

    public Board copy() {
        Board copy = new Board(size, Points.extent(size));
        copy.load(this);
        return copy;
    }

    /** Becomes a copy of another board. */
    public void load(Board other) {
        int extent = Points.extent(other.size);
        System.arraycopy(other.cells, 0, cells, 0, extent);
        System.arraycopy(other.chains, 0, chains, 0, extent);
        System.arraycopy(other.nextStones, 0, nextStones, 0, extent);
        System.arraycopy(other.liberties, 0, liberties, 0, extent);
        System.arraycopy(other.chainSizes, 0, chainSizes, 0, extent);
        System.arraycopy(other.emptyIndexes, 0, emptyIndexes, 0, extent);
        System.arraycopy(other.empties, 0, empties, 0, other.emptyCount);
        System.arraycopy(other.captured, 0, captured, 0, other.capturedCount);
        System.arraycopy(other.atariChanges, 0, atariChanges, 0, other.atariChangeCount);
        size = other.size;
        emptyCount = other.emptyCount;
        blackLead = other.blackLead;
        capturedCount = other.capturedCount;
        atariChangeCount = other.atariChangeCount;
        threatenedSides = other.threatenedSides;
        toMove = other.toMove;
        ko = other.ko;
        last = other.last;
        beforeLast = other.beforeLast;
        hash = other.hash;
    }

    /** Gives a colour the turn, with no ko and no last move to answer. */
    public void giveTurn(int color) {
        toMove = color;
        capturedCount = 0;
        threatenedSides = 0;
        ko = PASS;
        last = PASS;
        beforeLast = PASS;
    }

    /** Plays a pass, or a stone that is no suicide, for the player to move. */
    public void play(int point) {
        int color = toMove;
        toMove = Codes.opponent(color);
        beforeLast = last;
        last = point;
        ko = PASS;
        capturedCount = 0;
        atariChangeCount = 0;
        threatenedSides = 0;
        if (point == PASS) {
            return;
        }
        int code = cells[point];
        cells[point] = code & ~ALL_SIDES;
        paint(point, color, color);
        removeEmpty(point);
        takeLiberty(point);
        int weakSides = weakSides(point, toMove);
        int chain = join(point, code, color);
        while (weakSides != 0) {
            int side = weakSides & -weakSides;
            int enemy = chains[Points.first(point, side)];
            weakSides &= ~sidesOf(point, enemy);
            if (liberties[enemy] == 0) {
                capture(enemy);
            } else {
                flipAtari(enemy);
                threatenedSides |= side;
            }
        }
        if (Liberties.several(liberties[chain]) == 0) {
            flipAtari(chain);
            ko = capturedCount == 1 && chainSizes[chain] == 1 ? captured[0] : PASS;
        }
    }

    /** Adds a stone (amount = colour) or removes one (amount = -colour) in all that depends on colours alone. */
    private void paint(int point, int color, int amount) {
        int[] cells = this.cells;
        cells[point - NORTH - EAST] += amount << Codes.shift(4);
        cells[point + NORTH + EAST] += amount << Codes.shift(6);
        cells[point - NORTH] += amount << Codes.shift(0);
        cells[point - EAST] += amount << Codes.shift(1);
        cells[point + NORTH] += amount << Codes.shift(2);
        cells[point + EAST] += amount << Codes.shift(3);
        cells[point + NORTH - EAST] += amount << Codes.shift(5);
        cells[point - NORTH + EAST] += amount << Codes.shift(7);
        cells[point] += amount << Codes.BITS;
        hash ^= Zobrist.key(point, color);
        blackLead += Integer.signum(amount) * (3 - 2 * color);
    }

    /** Takes a point from its neighbours' liberties. */
    private void takeLiberty(int point) {
        long taken = Liberties.of(point);
        liberties[chains[point + NORTH]] -= taken;
        liberties[chains[point + EAST]] -= taken;
        liberties[chains[point - NORTH]] -= taken;
        liberties[chains[point - EAST]] -= taken;
    }

    /** Returns the sides of a point where a colour has a chain with at most one liberty. */
    int weakSides(int point, int color) {
        return Codes.sides(cells[point], color)
                & ~(Liberties.several(liberties[chains[point + NORTH]])
                        | Liberties.several(liberties[chains[point + EAST]]) << 1
                        | Liberties.several(liberties[chains[point - NORTH]]) << 2
                        | Liberties.several(liberties[chains[point - EAST]]) << 3);
    }

    /** Joins a new stone to its friends, and returns the chain. Without friends it joins an empty chain of its own. */
    private int join(int point, int code, int color) {
        chains[point] = (char) point;
        nextStones[point] = (char) point;
        liberties[point] = 0;
        chainSizes[point] = 0;
        int friends = Codes.sides(code, color);
        int chain = chains[Points.first(point, friends)];
        chains[point] = (char) chain;
        nextStones[point] = nextStones[chain];
        nextStones[chain] = (char) point;
        liberties[chain] += Liberties.around(point, Codes.sides(code, EMPTY));
        chainSizes[chain]++;
        while ((friends &= ~sidesOf(point, chain)) != 0) {
            int other = chains[Points.first(point, friends)];
            chain = chainSizes[chain] < chainSizes[other] ? merge(other, chain) : merge(chain, other);
        }
        return chain;
    }

    private int merge(int kept, int absorbed) {
        liberties[kept] += liberties[absorbed];
        chainSizes[kept] += chainSizes[absorbed];
        int stone = absorbed;
        do {
            chains[stone] = (char) kept;
            stone = nextStones[stone];
        } while (stone != absorbed);
        char afterKept = nextStones[kept];
        nextStones[kept] = nextStones[absorbed];
        nextStones[absorbed] = afterKept;
        return kept;
    }

    private void capture(int chain) {
        int color = toMove;
        int stone = chain;
        do {
            for (int sides = Codes.sides(cells[stone], Codes.opponent(color)); sides != 0; sides &= sides - 1) {
                giveLiberty(chains[Points.first(stone, sides)], stone);
            }
            paint(stone, color, -color);
            chains[stone] = 0;
            addEmpty(stone);
            captured[capturedCount++] = (char) stone;
            stone = nextStones[stone];
        } while (stone != chain);
    }

    private void giveLiberty(int chain, int point) {
        // The capturing chain is not marked as in atari until the move is complete.
        if (Liberties.several(liberties[chain]) == 0 && chain != chains[last]) {
            flipAtari(chain);
        }
        liberties[chain] += Liberties.of(point);
    }

    /** Sets or clears the atari bits at the only liberty of a chain. */
    private void flipAtari(int chain) {
        int liberty = Liberties.only(liberties[chain]);
        cells[liberty] ^= sidesOf(liberty, chain);
        atariChanges[atariChangeCount++] = (char) liberty;
    }

    private void addEmpty(int point) {
        emptyIndexes[point] = (char) emptyCount;
        empties[emptyCount++] = (char) point;
    }

    private void removeEmpty(int point) {
        char moved = empties[--emptyCount];
        char index = emptyIndexes[point];
        empties[index] = moved;
        emptyIndexes[moved] = index;
    }

    /** Exchanges two entries of the list of empty points. */
    public void swapEmpties(int i, int j) {
        char first = empties[i];
        char second = empties[j];
        empties[i] = second;
        empties[j] = first;
        emptyIndexes[second] = (char) i;
        emptyIndexes[first] = (char) j;
    }

    /** Returns the sides of a point on which a chain lies. */
    public int sidesOf(int point, int chain) {
        return ((chains[point + NORTH] ^ chain) - 1) >>> 31
                | (((chains[point - NORTH] ^ chain) - 1) >>> 31) << 2
                | (((chains[point + EAST] ^ chain) - 1) >>> 31) << 1
                | (((chains[point - EAST] ^ chain) - 1) >>> 31) << 3;
    }

    /** Returns whether the player to move may put a stone on a point, under simple ko. */
    public boolean isLegal(int point) {
        return color(point) == EMPTY && point != ko && Codes.isLegal(cells[point], toMove);
    }

    public boolean isOnBoard(int point) {
        int column = Points.column(point);
        int row = Points.row(point);
        return column >= 0 && column < size && row >= 0 && row < size;
    }

    public int color(int point) {
        return cells[point] >>> Codes.BITS;
    }

    /** Returns the code of a point. If the point is not empty, higher bits are set too. */
    public int code(int point) {
        return cells[point];
    }

    /** Returns the stone that stands for the chain of a stone. */
    public int chain(int stone) {
        return chains[stone];
    }

    /** Returns the next stone of the same chain, in a ring. */
    public int nextStone(int stone) {
        return nextStones[stone];
    }

    public int chainSize(int chain) {
        return chainSizes[chain];
    }

    public boolean isInAtari(int chain) {
        return Liberties.several(liberties[chain]) == 0;
    }

    /** Returns the liberty of a chain in atari. */
    public int lastLiberty(int chain) {
        return Liberties.only(liberties[chain]);
    }

    long liberties(int chain) {
        return liberties[chain];
    }

    public int size() {
        return size;
    }

    public int emptyCount() {
        return emptyCount;
    }

    public int empty(int index) {
        return empties[index];
    }

    /** Returns Black's stones less White's. */
    public int blackLead() {
        return blackLead;
    }

    /** Returns how many stones the last move captured. */
    public int capturedCount() {
        return capturedCount;
    }

    public int captured(int index) {
        return captured[index];
    }

    /** Returns how many times the last move changed a point's atari bits. */
    public int atariChangeCount() {
        return atariChangeCount;
    }

    public int atariChange(int index) {
        return atariChanges[index];
    }

    /** Returns a side of the last move for each enemy chain that it put in atari. */
    int threatenedSides() {
        return threatenedSides;
    }

    public int toMove() {
        return toMove;
    }

    /** Returns the point barred to the player to move, or {@link Points#PASS}. */
    public int ko() {
        return ko;
    }

    /** Returns the opponent's last move, or {@link Points#PASS}. */
    public int last() {
        return last;
    }

    public int beforeLast() {
        return beforeLast;
    }

    /** Returns a hash of the stones alone. */
    public long hash() {
        return hash;
    }
}
