/** What runs any search: the driver, the budget and its clock, threads and their generators. */
@NullMarked
package dev.mcts.core.internal.run;

import org.jspecify.annotations.NullMarked;
