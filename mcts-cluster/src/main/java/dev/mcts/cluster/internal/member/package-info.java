/** A member of a cluster: its key, its TLS sockets, and the JGroups channel over them. */
@NullMarked
package dev.mcts.cluster.internal.member;

import org.jspecify.annotations.NullMarked;
