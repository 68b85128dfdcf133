/** Reading and writing game records in the Smart Game Format. */
@NullMarked
package dev.mcts.go.sgf;

import org.jspecify.annotations.NullMarked;
