/** Copying the top of a tree, and printing it as DOT or as a page. */
@NullMarked
package dev.mcts.core.internal.view;

import org.jspecify.annotations.NullMarked;
