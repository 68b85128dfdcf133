package dev.mcts.benchmarks.mdp;

import dev.mcts.benchmarks.mdp.TabularMdp.Branch;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Eight MDPs from courses and papers. */
final class TextbookMdps {
    /** The eight headings, clockwise from north. The even ones are the moves on a grid. */
    private static final int[] EAST = {0, 1, 1, 1, 0, -1, -1, -1};

    private static final int[] NORTH = {1, 1, 0, -1, -1, -1, 0, 1};

    /** A place, with two numbers that each problem reads in its own way. */
    private record Spot(int x, int y, int first, int second) {
        static final Spot END = new Spot(-1, -1, 0, 0);

        Spot toward(int heading, int width, int height) {
            int east = x + EAST[heading % 8];
            int north = y + NORTH[heading % 8];
            return east < 0 || north < 0 || east >= width || north >= height
                    ? this
                    : new Spot(east, north, first, second);
        }

        boolean isAt(int east, int north) {
            return x == east && y == north;
        }
    }

    private record Stage(int left, int level) {}

    private TextbookMdps() {}

    static List<TabularMdp> all() {
        return List.of(house(), cliffWalk(), taxi(), machines(), stock(), sailing(), racetrack(), frozenLake());
    }

    /** The tutorial's sale: five days, each with an offer of 1 to 10. */
    static TabularMdp house() {
        return new TabularMdp(
                "House",
                1,
                new Stage(5, 6),
                day -> each(
                        day.left == 0 ? 0 : 2,
                        accepts -> accepts == 1
                                ? surely(new Stage(0, 0), day.level)
                                : each(10, offer -> new Branch<>(0.1, new Stage(day.left - 1, offer + 1), 0))));
    }

    /** Sutton and Barto's cliff: a step costs 1, and a fall 100 and the way so far. */
    static TabularMdp cliffWalk() {
        Spot start = new Spot(0, 0, 0, 0);
        return new TabularMdp(
                "Cliff walk",
                1,
                start,
                spot -> each(spot.isAt(11, 0) ? 0 : 4, move -> {
                    Spot next = spot.toward(2 * move, 12, 4);
                    return next.y == 0 && next.x % 11 != 0 ? surely(start, -100) : surely(next, -1);
                }));
    }

    /** Dietterich's taxi with one fare, who is aboard once {@code first} is 1. */
    static TabularMdp taxi() {
        return new TabularMdp(
                "Taxi",
                1,
                new Spot(3, 3, 0, 0),
                cab -> each(cab.equals(Spot.END) ? 0 : 6, action -> {
                    if (action == 4) {
                        return cab.first == 0 && cab.isAt(0, 0) ? surely(new Spot(0, 0, 1, 0), -1) : surely(cab, -10);
                    } else if (action == 5) {
                        return cab.first == 1 && cab.isAt(4, 4) ? surely(Spot.END, 20) : surely(cab, -10);
                    }
                    Spot next = cab.toward(2 * action, 5, 5);
                    int west = Math.min(cab.x, next.x);
                    boolean isWalled = next.x != cab.x && (cab.y >= 3 ? west == 1 : cab.y <= 1 && west % 2 == 0);
                    return surely(isWalled ? cab : next, -1);
                }));
    }

    /** A ring of five machines for ten steps. One beside a failed one fails sooner, and one may be restarted a step. */
    static TabularMdp machines() {
        return new TabularMdp(
                "Machines",
                1,
                new Stage(10, 31),
                ring -> each(
                        ring.left == 0 ? 0 : 6,
                        restarted -> each(32, up -> {
                            double chance = 1;
                            for (int machine = 0; machine < 5; machine++) {
                                boolean isNeighbourUp = (ring.level >> (machine + 1) % 5 & 1) == 1;
                                double lasts = (ring.level >> machine & 1) == 0 ? 0.05 : isNeighbourUp ? 0.95 : 0.6;
                                double runs = machine == restarted ? 1 : lasts;
                                chance *= (up >> machine & 1) == 1 ? runs : 1 - runs;
                            }
                            return new Branch<>(
                                    chance,
                                    new Stage(ring.left - 1, up),
                                    Integer.bitCount(ring.level) - (restarted < 5 ? 0.75 : 0));
                        })));
    }

    /** Twelve weeks of a shop with room for 20 units, a charge for each order and a demand of 0 to 8. */
    static TabularMdp stock() {
        return new TabularMdp(
                "Stock",
                1,
                new Stage(12, 0),
                week -> each(
                        week.left == 0 ? 0 : 21 - week.level,
                        order -> each(9, demand -> {
                            int unsold = Math.max(0, week.level + order - demand);
                            double profit =
                                    6 * (week.level + order - unsold) - 0.5 * unsold - (order > 0 ? 8 + 2 * order : 0);
                            return new Branch<>(1 / 9.0, new Stage(week.left - 1, unsold), profit);
                        })));
    }

    /** The UCT paper's lake. {@code first} is where the wind blows, and {@code second} the side that it last came from. */
    static TabularMdp sailing() {
        int size = 10;
        return new TabularMdp(
                "Sailing",
                1,
                new Spot(0, 0, 4, 0),
                boat -> IntStream.range(0, boat.isAt(size - 1, size - 1) ? 0 : 8)
                        .filter(heading -> (heading - boat.first + 8) % 8 != 4
                                && !boat.toward(heading, size, size).equals(boat))
                        .mapToObj(heading -> {
                            int offWind = (heading - boat.first + 12) % 8 - 4;
                            int side = Integer.signum(offWind);
                            double time = (1 + Math.abs(offWind)) * Math.hypot(EAST[heading], NORTH[heading])
                                    + (side * boat.second < 0 ? 3 : 0);
                            Spot to = boat.toward(heading, size, size);
                            return each(
                                    3,
                                    veer -> new Branch<>(
                                            veer == 1 ? 0.4 : 0.3,
                                            new Spot(to.x, to.y, (boat.first + veer + 7) % 8, side),
                                            -time));
                        })
                        .toList());
    }

    /** A track with one bend, where a tenth of the accelerations fail. {@code first} and {@code second} are the velocity. */
    static TabularMdp racetrack() {
        Spot start = new Spot(1, 0, 0, 0);
        BiFunction<Spot, Integer, Spot> drive = (car, push) -> {
            int east = Math.max(-3, Math.min(3, car.first + push / 3 - 1));
            int north = Math.max(-3, Math.min(3, car.second + push % 3 - 1));
            for (int third = 1; third <= 3; third++) {
                long x = car.x + Math.round(east * third / 3.0);
                long y = car.y + Math.round(north * third / 3.0);
                boolean isOnTrack = x >= 0 && y <= 11 && y >= (x <= 3 ? 0 : 8);
                if (!isOnTrack || x >= 13) {
                    return isOnTrack ? Spot.END : start;
                }
            }
            return new Spot(car.x + east, car.y + north, east, north);
        };
        return new TabularMdp(
                "Racetrack",
                1,
                start,
                car -> each(
                        car.equals(Spot.END) ? 0 : 9,
                        push -> List.of(
                                new Branch<>(0.9, drive.apply(car, push), -1),
                                new Branch<>(0.1, drive.apply(car, 4), -1))));
    }

    /** The slippery lake of eight by eight, on which only the far corner pays. */
    static TabularMdp frozenLake() {
        Set<Integer> ends = Set.of(19, 29, 35, 41, 42, 46, 49, 52, 54, 59, 63);
        return new TabularMdp(
                "Frozen lake",
                0.99,
                new Spot(0, 0, 0, 0),
                spot -> each(
                        ends.contains(8 * spot.y + spot.x) ? 0 : 4,
                        move -> each(3, slip -> {
                            Spot next = spot.toward(2 * (move + slip + 3), 8, 8);
                            return new Branch<>(1 / 3.0, next, next.isAt(7, 7) ? 1 : 0);
                        })));
    }

    private static <S> List<Branch<S>> surely(S next, double reward) {
        return List.of(new Branch<>(1, next, reward));
    }

    private static <T> List<T> each(int count, IntFunction<T> make) {
        return IntStream.range(0, count).mapToObj(make).toList();
    }
}
