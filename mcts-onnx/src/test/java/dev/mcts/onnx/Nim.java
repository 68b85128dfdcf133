package dev.mcts.onnx;

import dev.mcts.api.Game;
import java.util.List;

/** Players take one to three stones in turn, and whoever takes the last gets 1. A multiple of four is lost. */
final class Nim implements Game<Nim.Heap, Integer> {
    static final List<Integer> TAKES = List.of(1, 2, 3);

    record Heap(int stones, int player) {}

    @Override
    public int player(Heap heap) {
        return heap.player();
    }

    @Override
    public List<Integer> actions(Heap heap) {
        return TAKES.subList(0, Math.min(3, heap.stones()));
    }

    @Override
    public Heap next(Heap heap, Integer take) {
        return new Heap(heap.stones() - take, 1 - heap.player());
    }

    @Override
    public boolean isTerminal(Heap heap) {
        return heap.stones() == 0;
    }

    @Override
    public double payoff(Heap heap, int player) {
        return player == heap.player() ? 0 : 1;
    }

    @Override
    public double minPayoff() {
        return 0;
    }

    @Override
    public double maxPayoff() {
        return 1;
    }
}
