/** Treasure Hunt: long episodes, knowledge that is kept, and a picture of it. */
@NullMarked
package dev.mcts.examples.treasure;

import org.jspecify.annotations.NullMarked;
