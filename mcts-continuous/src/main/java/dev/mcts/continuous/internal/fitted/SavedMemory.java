package dev.mcts.continuous.internal.fitted;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.mcts.continuous.internal.memory.UnitBox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A planner's memories as a file holds them, one for each of its threads. Immutable. Each section carries its length and
 * checksum, and is checked before it is believed.
 *
 * @param <S> the state
 */
public final class SavedMemory<S> {
    private static final byte[] MAGIC = "MCTSTREE".getBytes(US_ASCII);
    private static final int VERSION = 1;

    private final FittedSettings<S> settings;
    private final List<byte[]> memories;

    private SavedMemory(FittedSettings<S> settings, List<byte[]> memories) {
        this.settings = settings;
        this.memories = memories;
    }

    /** Writes the memories of some idle searches, and flushes the stream. */
    public static <S> void write(
            FittedSettings<S> settings, List<? extends FittedSearch<S, ?>> searches, OutputStream stream)
            throws IOException {
        DataOutputStream out = new DataOutputStream(stream);
        out.write(MAGIC);
        out.writeInt(VERSION);
        ByteArrayOutputStream section = new ByteArrayOutputStream();
        DataOutputStream header = new DataOutputStream(section);
        UnitBox<S> box = settings.box();
        header.writeInt(box.axes());
        for (int axis = 0; axis < box.axes(); axis++) {
            header.writeDouble(box.coordinate(axis, 0));
            header.writeDouble(box.coordinate(axis, 1));
        }
        header.writeDouble(settings.discount());
        header.writeInt(searches.stream().anyMatch(search -> search.memory().isReceding) ? settings.horizon() : 0);
        header.writeInt(searches.size());
        writeSection(section, out);
        for (FittedSearch<S, ?> search : searches) {
            MemoryEncoding.write(search.memory(), new DataOutputStream(section));
            writeSection(section, out);
        }
        out.flush();
    }

    /**
     * Reads what {@link #write} wrote, and no further.
     *
     * @param source how an error should name the stream
     */
    public static <S> SavedMemory<S> read(InputStream stream, String source, FittedSettings<S> settings)
            throws IOException {
        DataInputStream in = new DataInputStream(stream);
        if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
            throw new IOException(source + " is not a saved state tree");
        }
        try {
            int version = in.readInt();
            if (version != VERSION) {
                throw new IOException(
                        source + " has format version " + version + ", but this release reads only version " + VERSION);
            }
            DataInputStream header = open(readSection(in, source));
            checkProblem(header, source + " is for another problem: ", settings);
            List<byte[]> memories = new ArrayList<>();
            for (int count = Math.max(1, header.readInt()); count > 0; count--) {
                memories.add(readSection(in, source));
            }
            return new SavedMemory<>(settings, memories);
        } catch (EOFException cutShort) {
            throw new IOException(source + " is cut short or damaged", cutShort);
        }
    }

    /** Gives the search of a thread its own copy of a memory. Threads beyond those saved start over from the first. */
    public void loadInto(FittedSearch<S, ?> search, int thread) {
        try {
            search.load(MemoryEncoding.read(open(memories.get(thread % memories.size())), settings));
        } catch (IOException malformed) {
            throw new UncheckedIOException("the loaded memory is damaged", malformed);
        }
    }

    private static void checkProblem(DataInputStream header, String prefix, FittedSettings<?> settings)
            throws IOException {
        UnitBox<?> box = settings.box();
        checkEqual(prefix + "its number of axes is ", header.readInt(), box.axes());
        for (int axis = 0; axis < box.axes(); axis++) {
            checkEqual(
                    prefix + "its bounds on axis " + axis + " are ",
                    List.of(header.readDouble(), header.readDouble()),
                    List.of(box.coordinate(axis, 0), box.coordinate(axis, 1)));
        }
        checkEqual(prefix + "its discount is ", header.readDouble(), settings.discount());
        int horizon = header.readInt();
        if (horizon != 0) {
            checkEqual(prefix + "its horizon is ", horizon, settings.horizon());
        }
    }

    private static <T> void checkEqual(String prefix, T saved, T wanted) throws IOException {
        if (!saved.equals(wanted)) {
            throw new IOException(prefix + saved + ", not " + wanted);
        }
    }

    private static void writeSection(ByteArrayOutputStream section, DataOutputStream out) throws IOException {
        byte[] bytes = section.toByteArray();
        section.reset();
        out.writeInt(bytes.length);
        out.write(bytes);
        out.writeInt(checksum(bytes));
    }

    /** A false length costs no more memory than the stream has bytes. */
    private static byte[] readSection(DataInputStream in, String source) throws IOException {
        int length = in.readInt();
        byte[] bytes = in.readNBytes(Math.max(0, length));
        if (in.readInt() != checksum(bytes) || length < 0) {
            throw new IOException(source + " is damaged: a checksum does not match");
        }
        return bytes;
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static DataInputStream open(byte[] section) {
        return new DataInputStream(new ByteArrayInputStream(section));
    }
}
