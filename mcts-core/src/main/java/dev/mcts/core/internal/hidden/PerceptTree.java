package dev.mcts.core.internal.hidden;

import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.uct.NodeKind;
import dev.mcts.core.internal.uct.UctAssembly;
import dev.mcts.core.internal.uct.UctHooks;
import dev.mcts.core.internal.uct.UctOptions;
import dev.mcts.core.internal.uct.UctSearch;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.Selection;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** UCT's walk, tree and threads, put together for {@linkplain Percept percepts}. */
record PerceptTree<S, A>(
        UctSearch<Percept<S, A>, Percept<S, A>, A> search,
        RootedTree<Percept<S, A>, A> rooted,
        Walker<Percept<S, A>, A> firstWalker) {
    /** A rule with another default. */
    private record Rule(Selection base, double defaultExploration) implements Selection {
        @Override
        public int select(Edges edges, double exploration) {
            return base.select(edges, exploration);
        }
    }

    /**
     * Takes the default of the exploration constant.
     *
     * @param usesMeans whether the kind leaves backups to the means
     */
    static <S, A> PerceptTree<S, A> of(
            HiddenOptions options,
            double exploration,
            boolean usesMeans,
            Simulator<Percept<S, A>, A> problem,
            NodeKind<Percept<S, A>, A> kind,
            World<Percept<S, A>, Percept<S, A>> world,
            UniformRandomProvider rng) {
        Settings settings = options.settings();
        UctAssembly<Percept<S, A>, A> assembly = new UctAssembly<>(
                settings,
                settings.threads(),
                /* waitsForLeaves= */ false,
                UctOptions.plain(
                        new Rule(options.ucb1(), exploration),
                        usesMeans,
                        options.actionWidening(),
                        options.mostUnwidened(),
                        options.treeView()),
                UctHooks.none(),
                problem,
                kind);
        Schedule schedule = assembly.addThreads(rng, List.of());
        return new PerceptTree<>(
                assembly.search(world, schedule, /* stopsEarly= */ false, rng),
                assembly.rooted(),
                assembly.walkers().get(0));
    }
}
