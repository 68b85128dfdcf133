/** What the examples' command lines share. */
@NullMarked
package dev.mcts.examples.programs.cli;

import org.jspecify.annotations.NullMarked;
