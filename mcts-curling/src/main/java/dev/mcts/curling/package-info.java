/**
 * Curling with the physics and rules of Digital Curling 3. Start with {@link dev.mcts.curling.Curling}.
 *
 * <p>Units are metres, seconds and radians. The origin is the release point, +y points at the house, and +x is to the
 * thrower's right. The shots of an end are numbered 0 to 15. Shot k puts the stone of <em>slot</em> k in play, and the
 * team with the hammer throws the odd ones.
 */
@NullMarked
package dev.mcts.curling;

import org.jspecify.annotations.NullMarked;
