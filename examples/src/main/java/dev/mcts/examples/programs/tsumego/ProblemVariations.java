package dev.mcts.examples.programs.tsumego;

import dev.mcts.go.sgf.SgfNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Takes apart a game whose variations are problems of their own, which is how many books are saved. */
final class ProblemVariations {
    private static final List<String> INHERITED = List.of("GM", "SZ", "PL");

    /** A variation, and a node with what it inherits from those above it. */
    private record Branch(SgfNode heading, SgfNode node) {}

    private ProblemVariations() {}

    /** Returns each variation that leaves an empty board, as a game; or else the game as it is. */
    static List<SgfNode> problems(SgfNode game) {
        List<SgfNode> problems = new ArrayList<>();
        boolean forks = false;
        Deque<Branch> branches =
                new ArrayDeque<>(List.of(new Branch(SgfNode.builder().build(), game)));
        while (!branches.isEmpty()) {
            Branch branch = branches.pop();
            if (hasStones(branch.node)) {
                problems.add(branch.heading.toBuilder().child(branch.node).build());
                continue;
            }
            SgfNode heading = inherit(branch);
            List<SgfNode> children = branch.node.children();
            forks |= children.size() > 1;
            for (int index = children.size() - 1; index >= 0; index--) {
                branches.push(new Branch(heading, children.get(index)));
            }
        }
        return forks && !problems.isEmpty() ? problems : List.of(game);
    }

    private static boolean hasStones(SgfNode node) {
        return Stream.of("AB", "AW", "B", "W").anyMatch(name -> node.value(name).isPresent());
    }

    private static SgfNode inherit(Branch branch) {
        SgfNode.Builder heading = branch.heading.toBuilder();
        for (String name : INHERITED) {
            branch.node.value(name).ifPresent(value -> heading.remove(name).add(name, value));
        }
        return heading.build();
    }
}
