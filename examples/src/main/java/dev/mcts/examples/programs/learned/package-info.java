/** Search guided by a model: learning Connect Four by self-play, and comparing selection rules. */
@NullMarked
package dev.mcts.examples.programs.learned;

import org.jspecify.annotations.NullMarked;
