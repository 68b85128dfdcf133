/** The engine as the cluster module sees it: trees that other machines feed. It knows nothing of messages. */
@NullMarked
package dev.mcts.core.internal.remote;

import org.jspecify.annotations.NullMarked;
