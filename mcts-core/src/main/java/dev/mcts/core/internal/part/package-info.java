/** One feature each. No part names another. */
@NullMarked
package dev.mcts.core.internal.part;

import org.jspecify.annotations.NullMarked;
