package dev.mcts.continuous.internal.fitted;

/**
 * The points around the place where a cell is asked about, nearest first, on one or two axes. The first dozen or two of them
 * answer most queries, several times as fast as a search of the cells.
 */
final class Vicinity {
    /** A {@link Neighbours} that is to be filled from here needs room for as many keys. */
    static final int MEMBERS = 48;

    /** A query's neighbours mostly lie within so many times the distance of the centre's. */
    private static final double USUAL_REACH = 1.2;
    /** So many searches cost as much as collecting the members does. */
    private static final int QUERIES_TO_COLLECT = 6;
    /** And so does a look at so many points that were added since. */
    private static final int MOST_NEW_POINTS = 400;
    /** So many members are read between two tests of whether a later one could be the nearest. */
    private static final int MEMBERS_PER_TEST = 8;

    /** Allows for the digits that a key drops. */
    private static final double MARGIN = 1.0001;

    private final Neighbours members = new Neighbours(MEMBERS);
    private final double[] centre = new double[2];
    private int metricVersion = -1;
    private int pointsSeen;
    private int queriesMissed;

    /** Finds up to seven nearest points as a search would, or returns false. The cells must hold more than that. */
    boolean findNearest(CellTree cells, double[] query, int wanted, Neighbours found) {
        if (metricVersion != cells.metric.version || cells.size() - pointsSeen > MOST_NEW_POINTS) {
            miss(cells, query);
            return false;
        }
        for (; pointsSeen < cells.size(); pointsSeen++) {
            members.offer(Neighbours.key(pointsSeen, cells.squaredDistance(pointsSeen, centre)));
        }
        double offCentre = Math.sqrt(cells.metric.squaredDistance(query, centre));
        // Every point within so much of the query is a member.
        double known = Math.sqrt(Neighbours.squaredDistanceIn(members.bound)) / MARGIN - offCentre;
        if (wanted == 1) {
            return known > 0 && findOne(known, offCentre, cells, query, found);
        }
        double reach = Math.sqrt(members.squaredDistance(wanted - 1));
        return known > 0
                && (findWithin(Math.min(known, USUAL_REACH * reach), offCentre, cells, query, wanted, found)
                        || findWithin(
                                Math.min(known, MARGIN * (reach + offCentre)), offCentre, cells, query, wanted, found));
    }

    /** Finds the nearest member, as every step of a path asks, and returns whether no other point can be nearer. */
    private boolean findOne(double known, double offCentre, CellTree cells, double[] query, Neighbours found) {
        long[] keys = members.keys;
        int size = members.size;
        long best = Neighbours.NO_KEY;
        double radius;
        int index = 0;
        do {
            for (int end = Math.min(size, index + MEMBERS_PER_TEST); index < end; index++) {
                int id = (int) keys[index];
                best += Neighbours.gain(best, Neighbours.key(id, cells.squaredDistance(id, query)));
            }
            radius = MARGIN * Math.sqrt(Neighbours.squaredDistanceIn(best));
        } while (index < size
                && keys[index] <= Neighbours.key(0, MARGIN * (radius + offCentre) * (radius + offCentre)));
        found.keys[0] = best;
        found.size = 1;
        return radius < known;
    }

    /** Returns whether enough points lie within a radius. No branch depends on a distance, as each would be a coin's toss. */
    private boolean findWithin(
            double radius, double offCentre, CellTree cells, double[] query, int wanted, Neighbours found) {
        // A single axis is read twice, and weighs nothing the second time.
        int last = query.length - 1;
        double weightX = cells.metric.weights[0];
        double weightY = last == 0 ? 0 : cells.metric.weights[1];
        double queryX = query[0];
        double queryY = query[last];
        double[] points = cells.points;
        long[] within = found.keys;
        long limit = Neighbours.key(0, radius * radius);
        long farthest = Neighbours.key(0, MARGIN * (radius + offCentre) * (radius + offCentre));
        int count = 0;
        long[] keys = members.keys;
        for (int index = 0, size = members.size; index < size && keys[index] <= farthest; index++) {
            int id = (int) keys[index];
            double x = points[id << last] - queryX;
            double y = points[(id << last) + last] - queryY;
            long key = Neighbours.key(id, weightX * x * x + weightY * y * y);
            within[count] = key;
            count += (int) ((key - limit) >>> 63);
        }
        if (count >= wanted) {
            found.keepNearestCandidates(count, wanted);
        }
        return count >= wanted;
    }

    private void miss(CellTree cells, double[] query) {
        metricVersion = -1;
        queriesMissed++;
        for (int axis = 0; axis < query.length; axis++) {
            centre[axis] += (query[axis] - centre[axis]) / queriesMissed;
        }
        if (queriesMissed == QUERIES_TO_COLLECT) {
            cells.search(centre, MEMBERS, members);
            metricVersion = cells.metric.version;
            pointsSeen = cells.size();
            queriesMissed = 0;
        }
    }
}
