package dev.mcts.core.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompactorTest {
    private final Layout layout = new Layout(false, Sharing.NONE, false);
    private final Column<int[]> labels = layout.add(int[]::new, 4);

    @Test
    void recyclingKeepsTheBusiestNodesWithTheirColumns() {
        Tree<String, String> tree = new Tree<>(layout, new NodeCap(layout, bytes -> 5 + 4 * 3, false));
        int root = tree.attach(Tree.ROOT, tree.addNode(0, 4, 0, false));
        int[] visits = {3, 40, 7, 20};
        for (int index = 0; index < 4; index++) {
            int edge = root + 1 + index;
            tree.addVisits(edge, visits[index]);
            tree.add(labels, tree.attach(edge, tree.addNode(1, 2, 0, false)), visits[index]);
        }
        assertThat(tree.addNode(0, 1, 0, false)).isEqualTo(Tree.NONE);
        assertThat(tree.isCrowded()).isTrue();

        Compactor<String, String> recycling = Compactor.recycled(tree);
        assertThat(recycling.advance(() -> true)).isTrue();
        Tree<String, String> copy = recycling.finish();

        List<Integer> edges = IntStream.rangeClosed(1, 4)
                .mapToObj(index -> copy.root() + index)
                .toList();
        assertThat(edges).map(copy::visits).containsExactly(3, 40, 7, 20);
        assertThat(edges)
                .map(copy::child)
                .map(node -> copy.page(labels, node)[Tree.offset(node)])
                .containsExactly(0, 40, 0, 20);
        assertThat(copy.size()).isEqualTo(5 + 2 * 3);
        assertThat(copy.isCrowded()).isFalse();
    }

    @Test
    void countsAreHalvedBeforeTheyCanWrap() {
        RootedTree<Integer, Integer> rooted =
                new RootedTree<>(layout, new NodeCap(layout, bytes -> 100, false), Simulator.ofMdp(Mdps.bandit(0, 0)));
        Tree<Integer, Integer> tree = rooted.tree();
        int root = tree.attach(Tree.ROOT, tree.addNode(0, 2, 0, false));
        int many = (1 << 30) - 2;
        tree.addVisits(root, many);
        tree.addVisits(root + 1, many);
        tree.setSum(root + 1, 0.25 * many);
        tree.record(root, root + 2, 1, 7);
        assertThat(rooted.needsRest()).isFalse();
        tree.record(root, root + 1, 1, 0.25);
        assertThat(rooted.needsRest()).isTrue();

        rooted.tidyBriefly();

        Tree<Integer, Integer> halved = rooted.tree();
        int busy = halved.root() + 1;
        assertThat(rooted.needsRest()).isFalse();
        assertThat(List.of(halved.visits(busy), halved.visits(busy + 1))).containsExactly(1 << 29, 1);
        assertThat(rooted.rootVisits()).isEqualTo((1 << 29) + 1);
        assertThat(halved.sum(busy) / halved.visits(busy)).isEqualTo(0.25);
    }
}
