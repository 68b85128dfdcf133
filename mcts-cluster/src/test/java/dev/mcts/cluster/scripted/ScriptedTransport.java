package dev.mcts.cluster.scripted;

import static java.util.Objects.requireNonNull;

import dev.mcts.cluster.spi.Transport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A transport whose workers run on the caller's thread, against a virtual clock. Give {@link #nanoTime} to the planner
 * and to the workers' definitions as their ticker, and have the problem {@link #spend} time on its work.
 *
 * <p>Each worker is a machine with one core and its own clock. A request runs to its end the moment it is delivered,
 * while the planner's clock stands still, and its reply is scheduled for when the worker's clock says it finished. So
 * unlike a real one, a worker here cannot be cut short by a later request.
 */
public final class ScriptedTransport implements Transport {
    private record Event(long time, long order, Runnable action) {}

    private static final class Machine {
        final UnaryOperator<byte[]> handler;
        final List<CompletableFuture<byte[]>> unanswered = new ArrayList<>();
        double slowness = 1;
        long clock;
        boolean isMute;

        Machine(UnaryOperator<byte[]> handler) {
            this.handler = handler;
        }
    }

    private final Map<String, Machine> machines = new LinkedHashMap<>();
    private final Queue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::time).thenComparingLong(Event::order));
    private final LongSupplier latency;
    private @Nullable Machine running;
    private int deliveries = 1;
    private long clock;
    private long scheduled;

    /** Takes the nanoseconds that each message needs, one way. If they vary, messages overtake each other. */
    public ScriptedTransport(LongSupplier latency) {
        this.latency = latency;
    }

    /** Returns the time on the machine whose code is running. */
    public long nanoTime() {
        return running == null ? clock : running.clock;
    }

    /** Lets time pass on the machine whose code is running. */
    public void spend(long nanos) {
        if (running == null) {
            clock += nanos;
        } else {
            running.clock += (long) ((double) nanos * running.slowness);
        }
    }

    public void join(String worker, UnaryOperator<byte[]> handler) {
        machines.put(worker, new Machine(handler));
    }

    public void slowDown(String worker, double factor) {
        requireNonNull(machines.get(worker)).slowness = factor;
    }

    /** Loses all a worker's replies from now on, though it stays listed. */
    public void mute(String worker) {
        requireNonNull(machines.get(worker)).isMute = true;
    }

    /** Removes a worker, and fails the requests that it has not answered. */
    public void kill(String worker) {
        List.copyOf(requireNonNull(machines.remove(worker)).unanswered).forEach(reply -> fail(reply, worker));
    }

    /** Delivers every request twice from now on. Whichever reply comes first is taken. */
    public void repeatMessages() {
        deliveries = 2;
    }

    /** Does something once so many nanoseconds have passed. */
    public void after(long nanos, Runnable action) {
        at(clock + nanos, action);
    }

    @Override
    public List<String> workers() {
        runDueEvents();
        return List.copyOf(machines.keySet());
    }

    @Override
    public CompletionStage<byte[]> send(String worker, byte[] request) {
        CompletableFuture<byte[]> reply = new CompletableFuture<>();
        Machine machine = machines.get(worker);
        if (machine == null) {
            fail(reply, worker);
            return reply;
        }
        machine.unanswered.add(reply);
        for (int copy = 0; copy < deliveries; copy++) {
            long arrival = clock + latency.getAsLong();
            at(arrival, () -> deliver(machine, request, arrival, reply));
        }
        runDueEvents();
        return reply;
    }

    @Override
    public void idle(long nanos) {
        long next = events.isEmpty() ? Long.MAX_VALUE : events.element().time;
        clock = Math.max(clock, Math.min(clock + nanos, next));
        runDueEvents();
    }

    private void deliver(Machine machine, byte[] request, long arrival, CompletableFuture<byte[]> reply) {
        machine.clock = Math.max(machine.clock, arrival);
        running = machine;
        byte[] answer = machine.handler.apply(request);
        running = null;
        at(machine.clock + latency.getAsLong(), () -> {
            if (!machine.isMute) {
                reply.complete(answer);
                machine.unanswered.removeIf(CompletableFuture::isDone);
            }
        });
    }

    private void at(long time, Runnable action) {
        events.add(new Event(time, scheduled++, action));
    }

    private void runDueEvents() {
        while (!events.isEmpty() && events.element().time <= clock) {
            events.remove().action.run();
        }
    }

    private static void fail(CompletableFuture<byte[]> reply, String worker) {
        reply.completeExceptionally(new IllegalStateException(worker + " has left"));
    }
}
