package dev.mcts.core.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class OutcomeIndexTest {
    /** Every four have one hash code. */
    private record Face(int number) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Face face && face.number == number;
        }

        @Override
        public int hashCode() {
            return number / 4;
        }
    }

    @Property(tries = 200, seed = "1")
    void eachStateOfAnEdgeHasOneOutcomeHoweverLongItsListGrows(
            @ForAll @Size(max = 150) List<@IntRange(min = 0, max = 47) Integer> draws) {
        Layout layout = new Layout(true, Sharing.NONE, false);
        Tree<Face, String> tree = new Tree<>(layout, new NodeCap(layout, bytes -> 1_000, false));
        int node = tree.addNode(0, 2, 0, false);
        List<Map<Face, Integer>> seen = List.of(new HashMap<>(), new HashMap<>());
        for (int draw : draws) {
            int edge = node + 1 + draw % 2;
            Face face = new Face(draw / 2);
            Map<Face, Integer> known = seen.get(draw % 2);
            assertThat(tree.knownOutcome(edge, face)).isEqualTo(known.getOrDefault(face, Tree.NONE));
            known.putIfAbsent(face, tree.outcome(edge, face));
            assertThat(tree.outcome(edge, face)).isEqualTo(known.get(face));
            assertThat(tree.state(known.get(face))).isEqualTo(face);
            assertThat(tree.outcomes(edge)).isEqualTo(known.size());
        }
        assertThat(tree.size()).isEqualTo(3 + seen.get(0).size() + seen.get(1).size());
    }
}
