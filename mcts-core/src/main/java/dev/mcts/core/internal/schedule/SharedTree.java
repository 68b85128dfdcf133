package dev.mcts.core.internal.schedule;

import dev.mcts.core.spi.Allowance;
import java.util.List;

/** Runs a schedule on each of several threads, all on one tree. The threads end at every rest. */
public final class SharedTree implements Schedule {
    private final List<Schedule> schedules;

    public SharedTree(List<Schedule> schedules) {
        this.schedules = List.copyOf(schedules);
    }

    @Override
    public void openRoot() {
        schedules.get(0).openRoot();
    }

    @Override
    public void run(Allowance allowance) {
        if (allowance.remaining() > 0) {
            allowance.runOnThreads(
                    schedules.size(), (share, thread) -> schedules.get(thread).run(share));
        }
    }
}
