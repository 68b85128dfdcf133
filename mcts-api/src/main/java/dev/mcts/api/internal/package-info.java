/** What the library's own modules share. Users cannot see it. */
@NullMarked
package dev.mcts.api.internal;

import org.jspecify.annotations.NullMarked;
