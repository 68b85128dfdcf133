package dev.mcts.go.tsumego;

/**
 * How a defender with ko threats may wait. A move on a point that the wall has cut off is a pass in all but name, so it
 * keeps his threats from the rule of two passes. Trying all such moves is costly, and seldom changes the result. Two
 * simpler games without them bound the real one.
 */
enum Waiting {
    /** By any legal move: the real game. */
    ON_THE_BOARD,
    /** Only by passing. What lives here lives in the real game. */
    NEVER,
    /**
     * By a pass that does not count, whenever he has just lost a ko stone. What dies here dies in the real game: at any
     * other time the attacker answers waiting moves by passing, until they run out.
     */
    IN_EVERY_KO
}
