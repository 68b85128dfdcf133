/** The Go Text Protocol, version 2, through which GUIs and servers talk to an engine. */
@NullMarked
package dev.mcts.go.gtp;

import org.jspecify.annotations.NullMarked;
