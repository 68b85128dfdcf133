import org.jspecify.annotations.NullMarked;

/** Go: an engine, GTP, SGF and a life-and-death solver. */
@NullMarked
module dev.mcts.go {
    requires transitive dev.mcts.core;
    requires transitive dev.mcts.proofnumber;
    requires com.github.albfernandez.juniversalchardet;
    requires static org.jspecify;

    exports dev.mcts.go;
    exports dev.mcts.go.gtp;
    exports dev.mcts.go.sgf;
    exports dev.mcts.go.tsumego;
}
