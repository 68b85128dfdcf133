import org.jspecify.annotations.NullMarked;

/** Curling as a stochastic game, with the physics and rules of Digital Curling 3. */
@NullMarked
module dev.mcts.curling {
    requires transitive dev.mcts.continuous;
    requires static org.jspecify;

    exports dev.mcts.curling;
}
