/** The features of a move, their learned strengths, and the text that stores them. */
@NullMarked
package dev.mcts.go.internal.feature;

import org.jspecify.annotations.NullMarked;
