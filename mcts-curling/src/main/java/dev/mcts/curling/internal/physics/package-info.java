/** How stones slide and collide, on mutable scratch objects. Units are metres, seconds and radians. */
@NullMarked
package dev.mcts.curling.internal.physics;

import org.jspecify.annotations.NullMarked;
