/** Where to aim a dart: KR-UCT on a problem with an unsteady hand. */
@NullMarked
package dev.mcts.examples.darts;

import org.jspecify.annotations.NullMarked;
