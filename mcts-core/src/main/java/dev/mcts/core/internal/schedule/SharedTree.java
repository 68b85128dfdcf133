package dev.mcts.core.internal.schedule;

import dev.mcts.core.spi.Allowance;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs a schedule on each of several threads, all on one tree. The threads end only when the tree needs a rest: on a
 * busy machine, starting and joining them takes milliseconds.
 */
final class SharedTree implements Schedule {
    private final List<Schedule> schedules;

    /** Takes the caller's schedule first. */
    SharedTree(List<? extends Schedule> schedules) {
        this.schedules = List.copyOf(schedules);
    }

    @Override
    public void openRoot() {
        schedules.get(0).openRoot();
    }

    @Override
    public void run(Allowance allowance, Consumer<Allowance> watch) {
        if (allowance.remaining() > 0) {
            allowance.runOnThreads(
                    schedules.size(),
                    (share, thread) -> schedules.get(thread).run(share, thread == 0 ? watch : unwatched -> {}));
        }
    }
}
