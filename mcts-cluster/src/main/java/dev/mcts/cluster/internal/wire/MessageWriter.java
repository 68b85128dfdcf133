package dev.mcts.cluster.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.WorkerException;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Builds one message. As a stream it serves codecs, without the locks of the JDK's own byte streams. */
public final class MessageWriter extends OutputStream {
    static final int LARGEST_MESSAGE = 16 << 20;

    private final DataOutput data = new DataOutputStream(this);
    private ByteBuffer buffer = ByteBuffer.allocate(256);

    @Override
    public void write(int oneByte) {
        room(1).put((byte) oneByte);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        room(length).put(bytes, offset, length);
    }

    /** Writes a number that is at least 0, seven bits a byte. */
    public MessageWriter count(long value) {
        ByteBuffer target = room(value < 0x80 ? 1 : 9);
        long rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            target.put((byte) (rest | 0x80));
        }
        target.put((byte) rest);
        return this;
    }

    public MessageWriter bits(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    public MessageWriter number(double value) {
        return bits(Double.doubleToRawLongBits(value));
    }

    public MessageWriter flag(boolean value) {
        return count(value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // The order of these constants is part of the versioned protocol.
    public MessageWriter tag(Enum<?> value) {
        return count(value.ordinal());
    }

    public MessageWriter bytes(byte[] value) {
        count(value.length).write(value, 0, value.length);
        return this;
    }

    public MessageWriter floats(float[] values) {
        count(values.length);
        for (float value : values) {
            room(Float.BYTES).putFloat(value);
        }
        return this;
    }

    public MessageWriter text(String value) {
        return bytes(value.getBytes(UTF_8));
    }

    public <T> MessageWriter value(Codec<T> codec, T value) {
        try {
            codec.write(value, data);
        } catch (IOException failure) {
            throw new UncheckedIOException("Codec.write failed on " + value, failure);
        }
        return this;
    }

    public int size() {
        return buffer.position();
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer.array(), size());
    }

    private ByteBuffer room(int length) {
        if (buffer.remaining() < length) {
            long needed = (long) size() + length;
            if (needed > LARGEST_MESSAGE) {
                throw new WorkerException("a message may have at most 16 MiB: make the states or the batches smaller");
            }
            buffer = ByteBuffer.allocate((int) Math.min(2 * needed, LARGEST_MESSAGE))
                    .put(buffer.flip());
        }
        return buffer;
    }
}
