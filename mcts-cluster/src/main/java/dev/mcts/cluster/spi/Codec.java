package dev.mcts.cluster.spi;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Writes a state or an action as bytes, and reads it back on another machine. What is read must equal what was written,
 * and equal values must give equal bytes. Threads share a codec.
 *
 * @param <T> the state or the action
 */
public interface Codec<T> {
    /** Writes a value. */
    void write(T value, DataOutput out) throws IOException;

    /** Reads a value, taking exactly the bytes that {@link #write} wrote. */
    T read(DataInput in) throws IOException;

    /** Returns a codec of integers, such as numbered actions. */
    static Codec<Integer> integers() {
        return new Codec<>() {
            @Override
            public void write(Integer value, DataOutput out) throws IOException {
                out.writeInt(value);
            }

            @Override
            public Integer read(DataInput in) throws IOException {
                return in.readInt();
            }
        };
    }
}
