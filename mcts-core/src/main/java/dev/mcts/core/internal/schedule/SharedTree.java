package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.spi.Allowance;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs a schedule on each of several threads, all on one tree. The threads end only when the tree needs tidying: on a
 * busy machine, starting and joining them takes milliseconds.
 */
public final class SharedTree implements Schedule {
    private final Knowledge<?, ?> knowledge;
    private final List<Schedule> schedules;

    /** Takes the caller's schedule first. The others must rest for tidying alone. */
    public SharedTree(Knowledge<?, ?> knowledge, List<Schedule> schedules) {
        this.knowledge = knowledge;
        this.schedules = List.copyOf(schedules);
    }

    @Override
    public void openRoot() {
        schedules.get(0).openRoot();
    }

    @Override
    public void run(Allowance allowance) {
        run(allowance, share -> knowledge.restAfter(Long.MAX_VALUE));
    }

    @Override
    public void run(Allowance allowance, Consumer<Allowance> atRest) {
        if (allowance.remaining() == 0) {
            return;
        }
        allowance.runOnThreads(schedules.size(), (share, thread) -> {
            Schedule schedule = schedules.get(thread);
            schedule.run(share);
            while (thread == 0 && knowledge.isRestDue() && !knowledge.needsTidying() && share.remaining() > 0) {
                atRest.accept(share);
                schedule.run(share);
            }
        });
    }
}
