import dev.mcts.go.*;
import dev.mcts.go.sgf.*;
