import dev.mcts.curling.*;
