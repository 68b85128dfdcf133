package dev.mcts.testkit.internal;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;

/** The way into a user's code. Turns an exception, a null or an endless run of random draws into a breach. */
final class Calls {
    private static final int MAX_DRAWS = 10_000_000;

    private volatile Supplier<String> latest = () -> "the first call";
    private volatile boolean abandoned;

    <T> T call(String method, Supplier<? extends @Nullable T> body, Object... arguments) {
        stopIfAbandoned();
        latest = () -> Text.call(method, arguments);
        T result;
        try {
            result = body.get();
        } catch (TooManyDraws endless) {
            throw new Breach(
                    Law.CALLS_RETURN,
                    "%s drew %s random numbers and had not returned.",
                    Text.call(method, arguments),
                    MAX_DRAWS);
        } catch (Throwable thrown) {
            throw Breach.thrownBy(Text.call(method, arguments), thrown);
        }
        if (result == null) {
            throw new Breach(Law.NO_NULLS, "%s returned null.", Text.call(method, arguments));
        }
        return result;
    }

    void run(String method, Runnable body, Object... arguments) {
        call(
                method,
                () -> {
                    body.run();
                    return true;
                },
                arguments);
    }

    /** Returns a generator for one call. It stops a loop that keeps drawing, which an interrupt would not. */
    UniformRandomProvider rng(long seed) {
        UniformRandomProvider source = RandomSource.SPLIT_MIX_64.create(seed);
        return new UniformRandomProvider() {
            private int draws;

            @Override
            public long nextLong() {
                stopIfAbandoned();
                if (++draws > MAX_DRAWS) {
                    throw new TooManyDraws();
                }
                return source.nextLong();
            }
        };
    }

    /** Describes the call that began last. Each call has its own object, so an unchanged one means no progress. */
    Supplier<String> latest() {
        return latest;
    }

    /** Makes every further call and draw throw. */
    void abandon() {
        abandoned = true;
    }

    private void stopIfAbandoned() {
        if (abandoned) {
            throw new CancellationException();
        }
    }

    /** An error, so that the user's own {@code catch (Exception e)} lets it through. */
    private static final class TooManyDraws extends Error {
        private static final long serialVersionUID = 1L;
    }
}
