/** The laws, and the random walks that check them. Plain code: nothing here knows jqwik or AssertJ. */
@NullMarked
package dev.mcts.testkit.internal;

import org.jspecify.annotations.NullMarked;
