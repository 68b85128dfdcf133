import dev.mcts.go.*;
import dev.mcts.go.sgf.*;
import dev.mcts.go.tsumego.*;
