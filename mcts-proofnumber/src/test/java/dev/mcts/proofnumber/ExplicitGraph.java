package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** A problem given node by node. A move is the name of the node it leads to; WON and LOST end play. */
class ExplicitGraph implements AndOrProblem<String, String> {
    static final String WON = "WON";
    static final String LOST = "LOST";

    private final Map<String, List<String>> successors = new HashMap<>();
    private final Map<String, Boolean> orNodes = new HashMap<>();
    private Status repetition = Status.DISPROVEN;

    static ExplicitGraph random(long seed) {
        Random random = new Random(seed);
        ExplicitGraph graph = new ExplicitGraph();
        graph.repetition = random.nextBoolean() ? Status.PROVEN : Status.DISPROVEN;
        int size = 4 + random.nextInt(16);
        List<String> names = new ArrayList<>(List.of(WON, LOST));
        IntStream.range(0, size).forEach(node -> names.add("n" + node));
        for (int node = 0; node < size; node++) {
            Collections.shuffle(names, random);
            int degree = random.nextInt(40) == 0 ? 0 : 1 + random.nextInt(3);
            graph.add("n" + node, random.nextBoolean(), names.subList(0, degree));
        }
        return graph;
    }

    ExplicitGraph or(String node, String... children) {
        return add(node, true, Arrays.asList(children));
    }

    ExplicitGraph and(String node, String... children) {
        return add(node, false, Arrays.asList(children));
    }

    List<String> nodes() {
        return successors.keySet().stream().sorted().toList();
    }

    /** Starts every node at the value of endless play, and applies the rules until nothing changes. */
    Map<String, Status> backwardInduction() {
        Map<String, Status> values = new HashMap<>(Map.of(WON, Status.PROVEN, LOST, Status.DISPROVEN));
        successors.keySet().forEach(node -> values.put(node, repetition));
        for (int round = 0; round < successors.size(); round++) {
            successors.forEach((node, children) -> {
                boolean proven = proverMoves(node)
                        ? children.stream().anyMatch(child -> values.get(child) == Status.PROVEN)
                        : children.stream().allMatch(child -> values.get(child) == Status.PROVEN);
                values.put(node, proven ? Status.PROVEN : Status.DISPROVEN);
            });
        }
        return values;
    }

    @Override
    public boolean proverMoves(String node) {
        return orNodes.get(node);
    }

    @Override
    public Status status(String node) {
        return node.equals(WON) ? Status.PROVEN : node.equals(LOST) ? Status.DISPROVEN : Status.OPEN;
    }

    @Override
    public List<String> actions(String node) {
        return successors.get(node);
    }

    @Override
    public String next(String node, String move) {
        return move;
    }

    @Override
    public Status repetition() {
        return repetition;
    }

    private ExplicitGraph add(String node, boolean or, List<String> children) {
        successors.put(node, List.copyOf(children));
        orNodes.put(node, or);
        return this;
    }
}
