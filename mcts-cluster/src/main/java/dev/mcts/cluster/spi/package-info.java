/** What carries a search between machines: codecs for its values, and transports for its messages. */
@NullMarked
package dev.mcts.cluster.spi;

import org.jspecify.annotations.NullMarked;
