/** The tree's memory and its thread safety. It knows no formula and no problem. */
@NullMarked
package dev.mcts.core.internal.tree;

import org.jspecify.annotations.NullMarked;
