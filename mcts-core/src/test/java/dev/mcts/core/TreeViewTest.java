package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.arms;
import static dev.mcts.core.GuidedProblems.uct;
import static dev.mcts.core.GuidedProblems.weights;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.GuidedProblems.Digits;
import dev.mcts.core.GuidedProblems.Race;
import dev.mcts.core.TreeView.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeViewTest {
    private static final int ALL = 100_000;

    @Test
    void isOffByDefault() {
        assertThat(uct(1).build(arms(1, 0)).search(0, simulations(5)).detail(TreeView.class))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 40, 2_000})
    void agreesWithTheDecision(int budget) {
        for (int seed = 0; seed < 10; seed++) {
            assertAgrees(uct(seed).treeView(200).build(new Digits(4, 5)).search("", simulations(budget)));
            assertAgrees(uct(seed).treeView(200).build(new Race(9)).search(0, simulations(budget)));
            assertAgrees(uct(seed)
                    .gumbel(4, 1)
                    .transpositions(true)
                    .treeView(200)
                    .build(new Race(9))
                    .search(0, simulations(budget)));
        }
    }

    @Test
    void anyDecisionsActionsMakeAViewOfOneLevel() {
        List<ActionStats<String>> actions =
                List.of(ActionStats.proven("a", 2, 1), ActionStats.of("b", 5, 0.5), ActionStats.of("c", 1, 0));

        Node root = TreeView.ofActions("start", actions, 3).root();

        assertThat(root).hasToString("start: 8 visits, value 1.0");
        assertThat(root.children())
                .map(Node::toString)
                .containsExactly("a: 2 visits, proven value 1.0", "b: 5 visits, value 0.5");
        assertThat(root.children()).map(Node::isPrincipal).containsExactly(true, false);
        assertThat(root.omittedChildren()).isOne();
        assertThat(TreeView.ofActions("start", actions, 4).isCut()).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> TreeView.ofActions("start", actions, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> TreeView.ofActions("start", List.of(), 1));
    }

    @Test
    void changesNoResult() {
        Planner<String, Integer> plain = uct(3).build(new Digits(3, 12));
        Planner<String, Integer> viewed = uct(3).treeView(50).build(new Digits(3, 12));
        for (String word : List.of("", "1", "12")) {
            assertThat(viewed.search(word, simulations(500)).actions())
                    .isEqualTo(plain.search(word, simulations(500)).actions());
        }
    }

    @Test
    void holdsEveryStateAndVisitOfAWholeTree() {
        TreeView view = digits(ALL);

        assertThat(view.isCut()).isFalse();
        for (Node parent : view.nodes()) {
            for (Node child : parent.children()) {
                String word = parent.state().orElseThrow();
                assertThat(child.player()).isEqualTo(word.length() % 2);
                assertThat(child.state().orElse("untried"))
                        .isEqualTo(
                                child.visits() == 0
                                        ? "untried"
                                        : word + child.action().orElseThrow());
            }
            if (parent != view.root() && !parent.children().isEmpty()) {
                assertThat(parent.children().stream().mapToLong(Node::visits).sum())
                        .isEqualTo(parent.visits() - 1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 30, 300})
    void keepsToItsSizeAndCountsWhatItLeavesOut(int size) {
        TreeView view = digits(size);

        assertThat(view.nodes()).hasSize(size);
        assertThat(view.isCut()).isTrue();
        assertThat(view.nodes())
                .allSatisfy(node -> assertThat(node.children().size() + node.omittedChildren())
                        .isEqualTo(node.visits() > 1 ? 4 : 0));
    }

    @Test
    void keepsTheMostVisited() {
        Set<String> kept = digits(60).nodes().stream()
                .map(node -> node.state().orElseThrow())
                .collect(Collectors.toSet());
        List<Node> whole = digits(ALL).nodes();
        long mostLeftOut = whole.stream()
                .filter(node -> !kept.contains(node.state().orElse("untried")))
                .mapToLong(Node::visits)
                .max()
                .orElseThrow();

        assertThat(whole)
                .filteredOn(node -> kept.contains(node.state().orElse("untried")) && !node.isPrincipal())
                .allMatch(node -> node.visits() >= mostLeftOut);
    }

    @Test
    void givesEachRootActionItsOwnLine() {
        for (Node action : digits(ALL).root().children()) {
            Node reply = action.children().stream()
                    .max(Comparator.comparingLong(Node::visits).thenComparingDouble(Node::value))
                    .orElseThrow();
            assertThat(action.principalVariation())
                    .startsWith(action.action().orElseThrow(), reply.action().orElseThrow());
        }
    }

    @Test
    void showsOutcomesLikeliestFirst() {
        Node action = view(uct(1).treeView(ALL).build(new Race(9)).search(0, simulations(2_000)))
                .root()
                .children()
                .get(0);

        assertThat(action.state()).isEmpty();
        assertThat(action.children())
                .extracting(node -> node.state().orElseThrow())
                .containsExactly("1", "3");
        assertThat(action.children()).allMatch(node -> node.action().isEmpty() && Double.isNaN(node.value()));
        assertThat((double) action.children().get(0).visits() / (double) action.visits())
                .isCloseTo(0.75, within(0.06));
    }

    @Test
    void showsPriorsWithoutNoiseWhateverTheRule() {
        for (UctBuilder builder :
                List.of(uct(1), uct(1).selection(Selections.puct()).rootNoise(0.5, 0.3))) {
            TreeView view = view(builder.treeView(9)
                    .problem(arms(1, 0))
                    .priors(() -> weights(3, 1))
                    .build()
                    .search(0, simulations(50)));
            assertThat(view.root().children().get(0).prior()).isCloseTo(0.75, within(1e-6));
        }
        assertThat(digits(9).root().children()).allMatch(node -> Double.isNaN(node.prior()));
    }

    @Test
    void outlivesTheSearch() {
        Planner<String, Integer> planner = uct(1).treeView(100).build(new Digits(3, 12));
        TreeView view = view(planner.search("", simulations(100)));
        String before = view.toDot();

        planner.search("1", simulations(1_000));
        planner.reset();

        assertThat(view.toDot()).isEqualTo(before);
    }

    @Test
    void followsAVeryDeepLineOnASmallStack() throws InterruptedException {
        int depth = 1_500;
        Planner<String, Integer> planner = uct(1).treeView(ALL)
                .problem(new Digits(1, depth + 1))
                .rolloutLimit(0)
                .build();
        String[] texts = new String[3];
        Thread thread = new Thread(
                null,
                () -> {
                    TreeView view = view(planner.search("", simulations(depth)));
                    texts[0] = view.toHtml();
                    texts[1] = view.toDot();
                    texts[2] = "line of " + view.root().principalVariation().size();
                },
                "small stack",
                64 * 1024);
        thread.start();
        thread.join();

        assertThat(texts[0]).contains("\"parent\":" + (depth - 1) + ",");
        assertThat(texts[1]).contains("n" + (depth - 1) + " -> n" + depth);
        assertThat(texts[2]).isEqualTo("line of " + depth);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, ALL + 1})
    void refusesASizeOutOfRange(int size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).treeView(size))
                .withMessage("treeView must be from 0 to 100000, but was " + size);
    }

    private static TreeView digits(int size) {
        return view(uct(7).treeView(size).build(new Digits(4, 20)).search("", simulations(1_000)));
    }

    private static TreeView view(Decision<?> decision) {
        return decision.detail(TreeView.class).orElseThrow();
    }

    private static void assertAgrees(Decision<Integer> decision) {
        TreeView view = view(decision);
        List<ActionStats<Integer>> shown = view.root().children().stream()
                .map(node -> node.isProven()
                        ? ActionStats.proven((Integer) node.action().orElseThrow(), node.visits(), node.value())
                        : ActionStats.of((Integer) node.action().orElseThrow(), node.visits(), node.value()))
                .toList();
        assertThat(shown).isEqualTo(decision.actions());
        assertThat(view.root().principalVariation()).containsExactlyElementsOf(decision.principalVariation());
        assertThat(view.nodes().stream().filter(Node::isPrincipal).flatMap(node -> node.action().stream()))
                .containsExactlyElementsOf(decision.principalVariation());
    }
}
