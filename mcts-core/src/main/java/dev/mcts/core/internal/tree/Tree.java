package dev.mcts.core.internal.tree;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.IntPredicate;

/**
 * The search tree, as slots of two 64-bit words and a reference.
 *
 * <pre>
 *            first word             second word                            reference
 *   header   player | next block    flags, capacity, count | visits        state, for transpositions
 *   edge     sum of returns         child | visits                         action
 *   outcome  label | next outcome   child | visits                         state
 * </pre>
 *
 * <p>A <em>node</em> is an expanded state: a header followed by its edges, so that choosing among seven reads two or
 * three cache lines. A very wide node, or one that widens, is a chain of such blocks and is named by the first. A
 * <em>holder</em> is the slot that points to a node: the edge itself where there is no chance, and otherwise one of the
 * outcomes that the edge lists.
 *
 * <p>Slots never move within a tree; {@link Compactor} copies the live ones into a new one. In a shared tree every word
 * is updated atomically and read with acquire, a block is filled before the write that links it, and allocation takes
 * the tree's lock. Visits and sum are not updated as a pair, so a mean may briefly be off by one sample. A tree for one
 * thread uses plain accesses, and so does any tree for what never changes and for the flag, which may be seen late.
 */
public final class Tree<S, A> extends Pages {
    /** No slot. */
    public static final int NONE = 0;

    /** The holder of the root. */
    public static final int ROOT = 1;

    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
    private static final VarHandle COUNT = MethodHandles.arrayElementVarHandle(int[].class);
    private static final VarHandle NUMBER = MethodHandles.arrayElementVarHandle(double[].class);
    private static final int BLOCK_EDGES = LONGEST_RUN - 1;
    private static final int MOST_OUTCOMES_WALKED = 4096;
    private static final int COUNT_SHIFT = 32;
    private static final int CAPACITY_SHIFT = 44;
    private static final int FIELD_MASK = 0xfff;
    private static final long WIDENS = 1L << 56;
    private static final long FLAGGED = 1L << 57;
    private static final long LOW_HALF = 0xffffffffL;
    private static final int OWN_RUN = 512;
    /** Slots are set aside only in a tree so many times as large, where their unused ends hardly count. */
    private static final int RUNS_PER_TREE = 16;

    final Layout layout;
    private final boolean isShared;
    final NodeCap cap;
    private final Object identity = new Object();
    private final OutcomeIndex<S> outcomes;
    private final StateTable<S> transpositions;
    private int size;
    /** How far the root has moved down since the tree was made. */
    private int rootDepth;

    private volatile boolean isCrowded;

    /** Makes a tree without a root. */
    public Tree(Layout layout, NodeCap cap) {
        super(layout, cap.limit());
        this.layout = layout;
        this.cap = cap;
        isShared = layout.isShared;
        outcomes = new OutcomeIndex<>(this, new StateTable<>(this, layout.keys));
        transpositions = new StateTable<>(this, layout.keys);
        takeRun(ROOT + 1);
    }

    /** Returns the slots that a node needs for so many edges. */
    public static long slotsFor(long edges) {
        return edges + (edges + BLOCK_EDGES - 1) / BLOCK_EDGES;
    }

    public int size() {
        return size;
    }

    public int capacity() {
        return cap.limit();
    }

    /** Returns whether something did not fit, and recycling would make room. */
    public boolean isCrowded() {
        return isCrowded;
    }

    public boolean hasOutcomes() {
        return layout.hasOutcomes;
    }

    /** Returns whether every node has its {@link #state}. */
    public boolean keepsStates() {
        return layout.keepsStates;
    }

    public Sharing sharing() {
        return layout.sharing;
    }

    /** Makes a node the root, or none, at rest. Whatever it does not reach stays in the tree. */
    public void setRoot(int node) {
        words(ROOT)[2 * ROOT + 1] = (long) node << 32;
    }

    /** Makes a node so many steps below the root the new root, at rest. Whatever it does not reach stays in the tree. */
    public void descendTo(int node, int steps) {
        setRoot(node);
        rootDepth += steps;
    }

    public int root() {
        return child(ROOT);
    }

    /** Returns the visits of an edge or an outcome, or those of all a node's edges. */
    public int visits(int slot) {
        return (int) second(slot);
    }

    /** Returns the same from the slot's page, by a plain read, which may miss another thread's latest. */
    public static int visitsIn(long[] words, int slot) {
        return (int) words[2 * offset(slot) + 1];
    }

    public double sum(int edge) {
        return Double.longBitsToDouble(first(edge));
    }

    /** Returns a holder's node, or the first outcome of an edge under chance. */
    public int child(int slot) {
        return (int) (second(slot) >>> 32);
    }

    /** Returns the first of the slots that hold an edge's nodes, or {@code NONE}. */
    public int firstHolder(int edge) {
        return layout.hasOutcomes ? child(edge) : edge;
    }

    public int nextHolder(int holder) {
        return layout.hasOutcomes ? (int) first(holder) : NONE;
    }

    /** Returns how many outcomes an edge lists. */
    public int outcomes(int edge) {
        return OutcomeIndex.ordinal(label(child(edge)));
    }

    int label(int outcome) {
        return (int) (first(outcome) >>> 32);
    }

    public int player(int node) {
        return (int) (words(node)[2 * offset(node)] >>> 32);
    }

    public int nextBlock(int block) {
        return (int) first(block);
    }

    /** Returns how many edges follow a block's header. */
    public int count(int block) {
        return countIn(second(block));
    }

    /** Returns the same from a header's second word. */
    public static int countIn(long word) {
        return (int) (word >>> COUNT_SHIFT) & FIELD_MASK;
    }

    /** Returns how many edges a node has in all its blocks. */
    public int edges(int node) {
        int edges = 0;
        for (int block = node; block != NONE; block = nextBlock(block)) {
            edges += count(block);
        }
        return edges;
    }

    /** Returns the first edge of a node that passes a test, or {@code NONE}. */
    public int findEdge(int node, IntPredicate test) {
        for (int block = node; block != NONE; block = nextBlock(block)) {
            for (int edge = block + 1, last = block + count(block); edge <= last; edge++) {
                if (test.test(edge)) {
                    return edge;
                }
            }
        }
        return NONE;
    }

    public boolean widens(int node) {
        return (words(node)[2 * offset(node) + 1] & WIDENS) != 0;
    }

    /** Returns whether {@link #flag} was called, which costs less than a look into a column. */
    public boolean isFlagged(int node) {
        return (words(node)[2 * offset(node) + 1] & FLAGGED) != 0;
    }

    @SuppressWarnings("unchecked") // Only actions are stored in edges.
    public A action(int edge) {
        return (A) requireNonNull(objects(edge)[offset(edge)]);
    }

    /** Returns the state of an outcome, or of a node that is shared or keeps it. */
    @SuppressWarnings("unchecked") // Only states are stored there.
    public S state(int slot) {
        return (S) requireNonNull(objects(slot)[offset(slot)]);
    }

    /** Counts more returns, given their sum, for an edge and its node. */
    public void record(int node, int edge, int visits, double sum) {
        if (!isShared) {
            recordAlone(node, edge, visits, sum);
            return;
        }
        long[] words = words(edge);
        int at = 2 * offset(edge);
        long seen;
        do {
            seen = (long) WORD.getOpaque(words, at);
        } while (!WORD.weakCompareAndSet(words, at, seen, plus(seen, sum)));
        addToSecond(edge, visits);
        addToSecond(node, visits);
    }

    /** Does the same where no other thread writes to the node. */
    public void recordAlone(int node, int edge, int visits, double sum) {
        long[] words = words(edge);
        int at = 2 * offset(edge);
        words[at + 1] += visits;
        words[at] = plus(words[at], sum);
        words(node)[2 * offset(node) + 1] += visits;
    }

    public void countArrival(int outcome) {
        addToSecond(outcome, 1);
    }

    /** Adds to a slot's count in a column, losing no other thread's update. */
    public void add(Column<int[]> column, int slot, int change) {
        if (isShared) {
            int unused = (int) COUNT.getAndAdd(page(column, slot), offset(slot), change);
        } else {
            page(column, slot)[offset(slot)] += change;
        }
    }

    /** Adds 1 to an element of a column's page, losing no other thread's update, and returns the sum. */
    public double increment(double[] page, int index) {
        return isShared ? (double) NUMBER.getAndAdd(page, index, 1.0) + 1 : ++page[index];
    }

    public void flag(int node) {
        long unused = (long) WORD.getAndBitwiseOr(words(node), 2 * offset(node) + 1, FLAGGED);
    }

    public void setState(int slot, S state) {
        objects(slot)[offset(slot)] = state;
    }

    public void setAction(int edge, A action) {
        objects(edge)[offset(edge)] = action;
    }

    /** Returns a node as {@link #addNode(int, int, int, boolean)} does, in a thread's own slots where that is quicker. */
    public int addNode(SlotRun own, int player, int edges) {
        if (edges >= OWN_RUN / 8 || ((!identity.equals(own.owner) || own.next + edges >= own.end) && !refill(own))) {
            return addNode(player, edges, 0, false);
        }
        int node = own.next;
        own.next += 1 + edges;
        long[] words = words(node);
        words[2 * offset(node)] = (long) player << 32;
        words[2 * offset(node) + 1] = (long) edges << CAPACITY_SHIFT | (long) edges << COUNT_SHIFT;
        return node;
    }

    private boolean refill(SlotRun own) {
        if (!isShared || size < RUNS_PER_TREE * OWN_RUN) {
            return false;
        }
        int first;
        int slots;
        synchronized (this) {
            slots = size >= RUNS_PER_TREE * PAGE_SLOTS && size < cap.limit() / 2 ? PAGE_SLOTS : OWN_RUN;
            if (!cap.allows(size, (long) size + slots)) {
                return false;
            }
            size += slots;
            first = slots == PAGE_SLOTS ? takePage() : takeRun(slots);
        }
        if (slots == PAGE_SLOTS) {
            allocatePage(first);
        }
        own.owner = identity;
        own.next = first;
        own.end = first + slots;
        return true;
    }

    /** Returns a node with empty edges and room for {@code spare} more, or {@code NONE}. No holder leads to it yet. */
    public synchronized int addNode(int player, int edges, int spare, boolean widens) {
        long room = (long) edges + spare;
        if (!reserve(slotsFor(room))) {
            return NONE;
        }
        int node = NONE;
        int last = NONE;
        for (int placed = 0; placed < room; placed += BLOCK_EDGES) {
            int blockCapacity = (int) Math.min(BLOCK_EDGES, room - placed);
            int block = addBlock(last, blockCapacity, Math.max(0, Math.min(blockCapacity, edges - placed)));
            node = node == NONE ? block : node;
            last = block;
        }
        words(node)[2 * offset(node)] |= (long) player << 32;
        words(node)[2 * offset(node) + 1] |= widens ? WIDENS : 0;
        return node;
    }

    /** Returns the slot for a node's next edge, or {@code NONE}. Hold the tree's lock until {@link #publishEdge}. */
    public int prepareEdge(int node) {
        int block = openBlock(node);
        if (count(block) == capacityOf(block)) {
            int blockCapacity = Math.min(BLOCK_EDGES, 2 * capacityOf(block));
            if (!reserve(1 + blockCapacity)) {
                return NONE;
            }
            block = addBlock(block, blockCapacity, 0);
        }
        return block + 1 + count(block);
    }

    /** Makes the prepared edge one of its node's. */
    public void publishEdge(int node) {
        addToSecond(openBlock(node), 1L << COUNT_SHIFT);
    }

    /** Gives a holder its node, and returns the one it has now: another thread may have been first. */
    public int attach(int holder, int node) {
        if (!isShared) {
            addToSecond(holder, (long) node << 32);
            return node;
        }
        long seen;
        do {
            seen = second(holder);
        } while (seen >>> 32 == NONE
                && !WORD.weakCompareAndSet(words(holder), 2 * offset(holder) + 1, seen, seen | (long) node << 32));
        return child(holder);
    }

    /** Returns the outcome of an edge that equals a state, adding it if there is room, or else {@code NONE}. */
    public int outcome(int edge, S state) {
        int fingerprint = outcomes.fingerprint(state);
        int known = outcomes.find(edge, fingerprint, state);
        return known != NONE ? known : addOutcome(edge, fingerprint, state);
    }

    /** Returns the outcome of an edge that equals a state, or {@code NONE}. */
    public int knownOutcome(int edge, S state) {
        return outcomes.find(edge, outcomes.fingerprint(state), state);
    }

    /** Returns whether an edge lists more outcomes than work between simulations has time to walk. */
    public boolean isScattered(int edge) {
        return layout.hasOutcomes && outcomes(edge) > MOST_OUTCOMES_WALKED;
    }

    /** Returns the node that a state has at a depth, or {@code NONE}. */
    public int transposition(int depth, S state) {
        return transpositions.find(transpositionHash(depth, state), state);
    }

    /** Offers a node to every path that reaches its state at this depth, and returns the one that they will get. */
    public synchronized int share(int depth, S state, int node) {
        int hash = transpositionHash(depth, state);
        int known = transpositions.find(hash, state);
        return known != NONE ? known : addTransposition(hash, state, node);
    }

    int index(int depth, S state, int node) {
        return addTransposition(transpositionHash(depth, state), state, node);
    }

    private int addTransposition(int hash, S state, int node) {
        objects(node)[offset(node)] = state;
        transpositions.add(hash, node);
        return node;
    }

    /** Returns the slots that a node takes, used or not. */
    int slotsOf(int node) {
        int slots = 0;
        for (int block = node; block != NONE; block = nextBlock(block)) {
            slots += 1 + capacityOf(block);
        }
        return slots;
    }

    /** Returns a copy of another tree's node, whose edges lead nowhere. The caller has checked that it fits. */
    int addCopy(Tree<S, A> source, int node) {
        int copy = NONE;
        int last = NONE;
        for (int block = node; block != NONE; block = source.nextBlock(block)) {
            int slots = 1 + source.capacityOf(block);
            int start = takeRun(slots);
            copyRun(source, block, start, slots);
            size += slots;
            long[] words = words(start);
            words[2 * offset(start)] &= ~LOW_HALF;
            for (int edge = start + 1; edge < start + slots; edge++) {
                words[2 * offset(edge) + 1] &= LOW_HALF;
            }
            link(last, start);
            copy = copy == NONE ? start : copy;
            last = start;
        }
        return copy;
    }

    void addVisits(int slot, int change) {
        addToSecond(slot, change);
    }

    void setSum(int edge, double sum) {
        words(edge)[2 * offset(edge)] = Double.doubleToRawLongBits(sum);
    }

    /** Returns a copy of another tree's outcome, which leads nowhere. The caller has checked that it fits. */
    int addCopy(Tree<S, A> source, int outcome, int edge) {
        size++;
        int copy = linkOutcome(edge, outcomes.fingerprint(source.state(outcome)), source.state(outcome));
        copyColumns(source, outcome, copy, 1);
        return copy;
    }

    private synchronized int addOutcome(int edge, int fingerprint, S state) {
        int outcome = isShared ? outcomes.find(edge, fingerprint, state) : NONE;
        return outcome == NONE && reserve(1) ? linkOutcome(edge, fingerprint, state) : outcome;
    }

    private int linkOutcome(int edge, int fingerprint, S state) {
        int outcome = takeRun(1);
        objects(outcome)[offset(outcome)] = state;
        int previous = child(edge);
        words(outcome)[2 * offset(outcome)] =
                (long) OutcomeIndex.label(outcomes(edge) + 1, fingerprint) << 32 | previous;
        outcomes.add(edge, fingerprint, outcome);
        addToSecond(edge, (long) (outcome - previous) << 32);
        return outcome;
    }

    private int transpositionHash(int depth, S state) {
        return transpositions.hash(layout.sharing == Sharing.BY_DEPTH ? rootDepth + depth : 0, state);
    }

    private boolean reserve(long slots) {
        if (cap.allows(size, size + slots)) {
            size += (int) slots;
            return true;
        }
        // Recycling frees half of what lies below the root. Unless more than that is in use it would gain nothing.
        int kept = slotsOf(root());
        isCrowded |= size - kept > (cap.limit() - kept) * 0.75;
        return false;
    }

    private int addBlock(int previous, int blockCapacity, int count) {
        int block = takeRun(1 + blockCapacity);
        words(block)[2 * offset(block) + 1] = (long) blockCapacity << CAPACITY_SHIFT | (long) count << COUNT_SHIFT;
        link(previous, block);
        return block;
    }

    private void link(int previous, int block) {
        if (previous != NONE) {
            WORD.setRelease(words(previous), 2 * offset(previous), first(previous) | block);
        }
    }

    /** Returns a node's first block with room, or else its last. */
    private int openBlock(int node) {
        int block = node;
        while (count(block) == capacityOf(block) && nextBlock(block) != NONE) {
            block = nextBlock(block);
        }
        return block;
    }

    private int capacityOf(int block) {
        return (int) (second(block) >>> CAPACITY_SHIFT) & FIELD_MASK;
    }

    private long first(int slot) {
        return word(words(slot), 2 * offset(slot));
    }

    private long second(int slot) {
        return word(words(slot), 2 * offset(slot) + 1);
    }

    private long word(long[] words, int index) {
        return isShared ? (long) WORD.getAcquire(words, index) : words[index];
    }

    private void addToSecond(int slot, long change) {
        if (isShared) {
            long unused = (long) WORD.getAndAdd(words(slot), 2 * offset(slot) + 1, change);
        } else {
            words(slot)[2 * offset(slot) + 1] += change;
        }
    }

    private static long plus(long bits, double value) {
        return Double.doubleToRawLongBits(Double.longBitsToDouble(bits) + value);
    }
}
