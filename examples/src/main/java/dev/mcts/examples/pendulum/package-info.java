/** Pendulum: control with a short, receding horizon. */
@NullMarked
package dev.mcts.examples.pendulum;

import org.jspecify.annotations.NullMarked;
