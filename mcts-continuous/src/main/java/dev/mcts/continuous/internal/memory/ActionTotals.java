package dev.mcts.continuous.internal.memory;

/**
 * Scratch space for what is known about the legal actions of one state: a count, which may be a fraction, and a sum of
 * returns. Both are indexed by action id, so a memory adds its rows without looking at which actions are legal; the
 * entries of other ids hold anything.
 */
public final class ActionTotals {
    private int[] ids = {};
    private int size;
    private int idLimit;
    private double[] counts = {};
    private double[] sums = {};

    /** Starts on the first {@code size} of these ids, leaving room for every id below {@code idLimit}. */
    public void cover(int[] ids, int size, int idLimit) {
        this.ids = ids;
        this.size = size;
        this.idLimit = idLimit;
        reserve(idLimit);
    }

    /** Makes room for every id below the limit. The entries are undefined afterwards. */
    public void reserve(int limit) {
        if (counts.length < limit) {
            counts = new double[2 * limit];
            sums = new double[2 * limit];
        }
    }

    /** Returns the number of legal actions. */
    public int size() {
        return size;
    }

    /** Returns a number above every id in use, legal here or not. */
    public int idLimit() {
        return idLimit;
    }

    /** Returns the id of the legal action at an index. */
    public int id(int index) {
        return ids[index];
    }

    /** Returns the weighted count of an id, which is 0 for an untried action. */
    public double count(int id) {
        return counts[id];
    }

    /** Returns the weighted sum of returns of an id. */
    public double sum(int id) {
        return sums[id];
    }

    /** Returns the mean return of an id, which is NaN for an untried action. */
    public double mean(int id) {
        return sums[id] / counts[id];
    }

    /** Replaces the entry of an id. */
    public void set(int id, double count, double sum) {
        counts[id] = count;
        sums[id] = sum;
    }

    /** Adds to the entry of an id. */
    public void add(int id, double count, double sum) {
        counts[id] += count;
        sums[id] += sum;
    }

    /** Makes every legal action untried. */
    public void clear() {
        for (int index = 0; index < size; index++) {
            set(ids[index], 0, 0);
        }
    }

    /** Returns the sum of the counts of the legal actions. */
    public double totalCount() {
        double total = 0;
        for (int index = 0; index < size; index++) {
            total += counts[ids[index]];
        }
        return total;
    }
}
