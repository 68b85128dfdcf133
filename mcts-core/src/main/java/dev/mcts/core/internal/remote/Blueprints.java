package dev.mcts.core.internal.remote;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.spi.Setup;
import org.jspecify.annotations.Nullable;

/** Reaches a setup's blueprint from another module, which a public method would promise to everyone. */
public final class Blueprints {
    /** What the setup's class lends out. */
    public interface Access {
        <S, A> Blueprint<S, A> of(Setup<S, A, ?> setup);
    }

    /** Set as that class is initialized, and so before there is a setup to ask about. */
    private static volatile @Nullable Access access;

    private Blueprints() {}

    public static void grant(Access granted) {
        access = granted;
    }

    /** Returns the blueprint of a setup of UCT. */
    public static <S, A> Blueprint<S, A> of(Setup<S, A, ?> setup) {
        return requireNonNull(access).of(setup);
    }
}
