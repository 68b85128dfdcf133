package dev.mcts.api.internal;

import org.jspecify.annotations.Nullable;

/** Gives an object the {@code equals} and {@code hashCode} of what it holds. */
public record Contents(Object object) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Contents that && ObjectGraph.haveSameContents(object, that.object);
    }

    @Override
    public int hashCode() {
        return ObjectGraph.hashOfContents(object);
    }
}
