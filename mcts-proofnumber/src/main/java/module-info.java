import org.jspecify.annotations.NullMarked;

/** Exact AND/OR search with checkable proofs. */
@NullMarked
module dev.mcts.proofnumber {
    requires transitive dev.mcts.api;
    requires static org.jspecify;

    exports dev.mcts.proofnumber;
}
