package dev.mcts.cluster.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.api.ModelException;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.WorkerException;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads what a {@link MessageWriter} wrote. It checks every length before anything is allocated. */
public final class MessageReader extends InputStream {
    private final DataInput data = new DataInputStream(this);
    private final ByteBuffer buffer;

    public MessageReader(byte[] message) {
        if (message.length > MessageWriter.LARGEST_MESSAGE) {
            throw malformed("it has " + message.length + " bytes, and the limit is 16 MiB");
        }
        buffer = ByteBuffer.wrap(message);
    }

    public static WorkerException malformed(String why) {
        return new WorkerException("malformed message: " + why);
    }

    @Override
    public int read() {
        return buffer.hasRemaining() ? buffer.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        int taken = Math.min(length, buffer.remaining());
        buffer.get(bytes, offset, taken);
        return taken == 0 && length > 0 ? -1 : taken;
    }

    public long count() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
            byte next = holding(1).get();
            value |= (long) (next & 0x7f) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw malformed("a count has too many digits");
    }

    public int count(int most) {
        long value = count();
        if (value > most) {
            throw malformed("it has " + value + " where at most " + most + " fits");
        }
        return (int) value;
    }

    /** Reads how many items follow, each of at least one byte. */
    public int length() {
        long length = count();
        holding(length);
        return (int) length;
    }

    public long bits() {
        return holding(Long.BYTES).getLong();
    }

    public double number() {
        double value = Double.longBitsToDouble(bits());
        if (!Double.isFinite(value)) {
            throw malformed("it has the number " + value);
        }
        return value;
    }

    public boolean flag() {
        return count(1) == 1;
    }

    public <E extends Enum<E>> E tag(E[] known) {
        long tag = count();
        if (tag >= known.length) {
            throw malformed("it has the unknown tag " + tag);
        }
        return known[(int) tag];
    }

    public byte[] bytes() {
        byte[] bytes = new byte[length()];
        buffer.get(bytes);
        return bytes;
    }

    public float[] floats() {
        int length = length();
        holding((long) length * Float.BYTES);
        float[] values = new float[length];
        for (int index = 0; index < length; index++) {
            values[index] = buffer.getFloat();
        }
        return values;
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public <T> T value(Codec<T> codec) {
        T value;
        try {
            value = codec.read(data);
        } catch (IOException failure) {
            throw malformed("Codec.read threw " + failure);
        }
        if (value == null) {
            throw new ModelException("Codec.read returned null.");
        }
        return value;
    }

    public void expectEnd() {
        if (buffer.hasRemaining()) {
            throw malformed(buffer.remaining() + " bytes are left over");
        }
    }

    private ByteBuffer holding(long length) {
        if (buffer.remaining() < length) {
            throw malformed("it ends too soon");
        }
        return buffer;
    }
}
