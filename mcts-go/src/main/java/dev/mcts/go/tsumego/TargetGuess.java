package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the groups that a problem without a mark may be about. */
final class TargetGuess {
    /** Only the wall around a problem has more empty points than this within a narrow frame. */
    private static final int MOST_ROOM = 24;

    /** Less room than this makes a group no likelier, since stones inside an eye have least of all. */
    private static final int ROOM_TO_LIVE = 8;

    private static final int MOST_TARGETS = 3;
    private static final FittedFrame ONE_COLOUR = new FittedFrame(FittedFrame.NARROW.reach(), FittedFrame.Wall.SOLID);

    private TargetGuess() {}

    /**
     * Stones of one colour that stand together.
     *
     * @param targets a stone of each of the largest blocks, largest first
     * @param room the empty points around the stones
     */
    record Candidate(List<Vertex> targets, int stones, int room) {
        boolean isSurrounded() {
            return room <= MOST_ROOM;
        }
    }

    /**
     * Returns at least one group, the likeliest first. Stones inside an eye are surrounded too, so size counts too,
     * and a group of under half the size of the first is left out.
     */
    static List<Candidate> in(Position position) {
        if (Stream.of(Color.values()).anyMatch(color -> position.stones(color).isEmpty())) {
            throw new IllegalArgumentException("a problem needs stones of both colours");
        }
        List<Candidate> groups = Stream.of(Color.values())
                .flatMap(color -> groups(position, color).stream())
                .toList();
        List<Candidate> surrounded = groups.stream()
                .filter(Candidate::isSurrounded)
                .sorted(Comparator.comparingDouble(group -> -(double) group.stones / (group.room + ROOM_TO_LIVE)))
                .toList();
        if (surrounded.isEmpty()) {
            return List.of(groups.stream()
                    .min(Comparator.comparingDouble(group -> (double) group.room / group.stones))
                    .orElseThrow());
        }
        return surrounded.stream()
                .filter(group -> 2 * group.stones >= surrounded.get(0).stones)
                .toList();
    }

    /** Returns the empty points around a stone's group. */
    static int room(Position position, Vertex stone) {
        return (int) ONE_COLOUR.inside(position, stone).stream()
                .filter(new Grid(position)::isEmpty)
                .count();
    }

    private static List<Candidate> groups(Position position, Color color) {
        Grid grid = new Grid(position);
        List<Set<Vertex>> left = new ArrayList<>(grid.blocksOn(position.stones(color)));
        left.sort(Comparator.<Set<Vertex>>comparingInt(Set::size).reversed());
        List<Candidate> groups = new ArrayList<>();
        while (!left.isEmpty()) {
            Set<Vertex> inside =
                    ONE_COLOUR.inside(position, left.get(0).iterator().next());
            List<Set<Vertex>> blocks = left.stream().filter(inside::containsAll).toList();
            left.removeAll(blocks);
            groups.add(new Candidate(
                    blocks.stream()
                            .filter(block -> block.size() > 1 || blocks.get(0).size() == 1)
                            .limit(MOST_TARGETS)
                            .map(block -> block.iterator().next())
                            .toList(),
                    blocks.stream().mapToInt(Set::size).sum(),
                    (int) inside.stream().filter(grid::isEmpty).count()));
        }
        return groups;
    }
}
