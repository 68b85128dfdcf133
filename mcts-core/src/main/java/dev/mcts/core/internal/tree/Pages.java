package dev.mcts.core.internal.tree;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands out runs of slots from pages that never move, so that growth copies nothing and loses no other thread's write.
 * A slot is a page number and an offset. The first pages are short, which keeps a small search cheap.
 */
public abstract sealed class Pages permits Tree {
    private static final int PAGE_BITS = 13;
    static final int PAGE_SLOTS = 1 << PAGE_BITS;
    private static final int FIRST_PAGE_SLOTS = 128;
    private static final int SHORT_PAGES = Integer.numberOfTrailingZeros(PAGE_SLOTS / FIRST_PAGE_SLOTS);

    /** A run lies within one page, so at most an eighth of a page is wasted at its end. */
    static final int LONGEST_RUN = PAGE_SLOTS / 8;

    private final List<Column<?>> columns;
    private long[][] words;
    private @Nullable Object[][] objects;
    private final Object[][] columnPages;
    private int pages;
    /** The page that runs are taken from. */
    private int page;

    private int used;
    private int pageSlots;

    Pages(Layout layout, int capacity) {
        columns = layout.columns;
        // Threads read the directories without a lock, so theirs must never be replaced.
        int most = SHORT_PAGES + 2 + (layout.isShared ? capacity / (PAGE_SLOTS - LONGEST_RUN) : 0);
        words = new long[most][];
        objects = new Object[most][];
        columnPages = new Object[columns.size()][most];
    }

    /** Returns a slot's index in its page of any column. Slots of one block are adjacent. */
    public static int offset(int slot) {
        return slot & (PAGE_SLOTS - 1);
    }

    /** Returns the page of a column that holds a slot. */
    @SuppressWarnings("unchecked") // The column made the page.
    public final <P> P page(Column<P> column, int slot) {
        return (P) columnPages[column.index()][slot >>> PAGE_BITS];
    }

    /** Returns the page that holds a slot's two words, which start at twice its offset. */
    public final long[] words(int slot) {
        return words[slot >>> PAGE_BITS];
    }

    final @Nullable Object[] objects(int slot) {
        return objects[slot >>> PAGE_BITS];
    }

    /** Returns the first of so many adjacent slots, all zero. */
    final int takeRun(int slots) {
        if (used + slots > pageSlots) {
            addPage(slots);
        }
        used += slots;
        return (page << PAGE_BITS) + used - slots;
    }

    /** Returns the first slot of a whole page of a shared tree, which {@link #allocatePage} has yet to make. */
    final int takePage() {
        return pages++ << PAGE_BITS;
    }

    /** Makes a page that was taken. It is slow, and needs no lock. */
    final void allocatePage(int firstSlot) {
        allocate(firstSlot >>> PAGE_BITS, PAGE_SLOTS);
    }

    /** Copies adjacent slots from another tree, with all their columns. */
    final void copyRun(Pages source, int from, int to, int slots) {
        System.arraycopy(source.words(from), 2 * offset(from), words(to), 2 * offset(to), 2 * slots);
        System.arraycopy(source.objects(from), offset(from), objects(to), offset(to), slots);
        copyColumns(source, from, to, slots);
    }

    final void copyColumns(Pages source, int from, int to, int slots) {
        for (Column<?> column : columns) {
            int width = column.width();
            System.arraycopy(
                    source.page(column, from),
                    width * offset(from),
                    page(column, to),
                    width * offset(to),
                    width * slots);
        }
    }

    /** Returns an empty directory, for a number on each slot. */
    final int[][] newDirectory() {
        return new int[pages][];
    }

    /** Returns the page of such a directory that holds a slot, making it if need be. */
    final int[] pageOf(int[][] directory, int slot) {
        int number = slot >>> PAGE_BITS;
        if (directory[number] == null) {
            directory[number] = new int[objects[number].length];
        }
        return directory[number];
    }

    private void addPage(int leastSlots) {
        int next = pages++;
        int slots = next < SHORT_PAGES ? Math.max(leastSlots, FIRST_PAGE_SLOTS << next) : PAGE_SLOTS;
        if (next == words.length) {
            Arrays.setAll(columnPages, column -> Arrays.copyOf(columnPages[column], 2 * next));
            objects = Arrays.copyOf(objects, 2 * next);
            words = Arrays.copyOf(words, 2 * next);
        }
        allocate(next, slots);
        page = next;
        pageSlots = slots;
        used = 0;
    }

    private void allocate(int number, int slots) {
        words[number] = new long[2 * slots];
        objects[number] = new Object[slots];
        for (Column<?> column : columns) {
            columnPages[column.index()][number] = column.newPage().apply(column.width() * slots);
        }
    }
}
