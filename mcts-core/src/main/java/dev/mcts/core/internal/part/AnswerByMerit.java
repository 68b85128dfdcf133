package dev.mcts.core.internal.part;

import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Answers with the root's edge of the highest merit, whatever order the backup rule has. */
public record AnswerByMerit<S, A>(ToDoubleFunction<EdgeReport<?>> merit) implements Part<S, A> {
    @Override
    public Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores root) {
        return Ranking.by(merit);
    }
}
