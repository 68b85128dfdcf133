/** Search guided by a model: learning Connect Four by self-play, and comparing selection rules. */
@NullMarked
package dev.mcts.examples.learned;

import org.jspecify.annotations.NullMarked;
