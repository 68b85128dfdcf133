package dev.mcts.go;

import static dev.mcts.go.Positions.vertices;

import dev.mcts.api.Game;
import dev.mcts.testkit.GameContract;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

class GoGameTest implements GameContract<Position, Vertex> {
    @Override
    public Game<Position, Vertex> game() {
        return new GoGame();
    }

    @Override
    public Arbitrary<Position> initialStates() {
        return Arbitraries.of(
                Position.empty(2),
                Position.empty(3).withKomi(0),
                Position.empty(5).withHandicap(vertices("B2 D4")));
    }
}
