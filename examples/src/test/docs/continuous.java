import dev.mcts.examples.problems.Trap;
import dev.mcts.examples.problems.Trap.Position;

abstract class Context {
    Trap trap;
}
