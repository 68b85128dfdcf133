package dev.mcts.continuous.internal.fitted;

/** The ways of spending steps on one memory. They outlast a search, since each carries something over to the next. */
final class Methods<S, A> {
    final ActionSearch<S, A> actions;
    final GreedyWalks<S, A> walks;
    final Excursions<S, A> excursions;
    final Sweeper<S> sweeper;
    final OpenLoopPlan<S, A> plan;
    final PlanContest<S, A> contest;
    final BestLine<S, A> line;

    Methods(Workspace<S, A> workspace) {
        actions = new ActionSearch<>(workspace);
        MemoryGrowth<S, A> growth = new MemoryGrowth<>(workspace, actions);
        walks = new GreedyWalks<>(workspace, growth);
        excursions = new Excursions<>(workspace, growth);
        sweeper = new Sweeper<>(workspace.memory());
        plan = new OpenLoopPlan<>(workspace);
        contest = new PlanContest<>(workspace, plan, growth);
        line = new BestLine<>(workspace);
    }
}
