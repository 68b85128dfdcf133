package dev.mcts.core.internal.part;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.StopReason;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Allowance;
import org.jspecify.annotations.Nullable;

/**
 * Limits how far a weak player sees, whatever its budget. Visits that the root has inherited count, so neither reuse nor
 * pondering adds strength.
 */
public final class Foresight<S, A> implements Part<S, A> {
    private final RootedTree<S, A> rooted;
    private final double visitsPerAction;
    private @Nullable Allowance allowance;

    public Foresight(RootedTree<S, A> rooted, double visitsPerAction) {
        this.rooted = rooted;
        this.visitsPerAction = visitsPerAction;
    }

    @Override
    public void begin(Allowance allowance) {
        this.allowance = allowance;
    }

    @Override
    public void backUp(Path<S> path) {
        if (path.length() > 0
                && rooted.rootVisits() >= visitsPerAction * rooted.tree().edges(path.node(0))) {
            requireNonNull(allowance).stop(StopReason.DECIDED);
        }
    }
}
