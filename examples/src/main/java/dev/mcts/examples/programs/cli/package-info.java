/** What the examples' command lines share. */
@NullMarked
package dev.mcts.examples.cli;

import org.jspecify.annotations.NullMarked;
