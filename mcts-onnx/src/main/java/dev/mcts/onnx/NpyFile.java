package dev.mcts.onnx;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A growing array of records in version 1.0 of NumPy's format. The header's count follows each record, so the file is
 * whole wherever the program stops.
 */
final class NpyFile implements Closeable {
    private static final byte[] MAGIC_AND_VERSION = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
    private static final int PREFIX_BYTES = MAGIC_AND_VERSION.length + Short.BYTES;
    private static final int ALIGNMENT = 64;

    /** Not a channel, which an interrupt would close: an interrupted search still has an answer to write. */
    private final RandomAccessFile file;

    private final String fields;
    private final int headerBytes;
    private long records;

    /**
     * Creates the file, which must not exist.
     *
     * @param fields the record's type as a Python literal
     */
    NpyFile(Path path, String fields) throws IOException {
        this.fields = fields;
        int longest = PREFIX_BYTES + dictionary(Long.MAX_VALUE).length() + 1;
        headerBytes = (longest + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        file = new RandomAccessFile(Files.createFile(path).toFile(), "rw");
        try {
            writeHeader(0);
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    void append(byte[] record) throws IOException {
        file.seek(headerBytes + records * record.length);
        file.write(record);
        writeHeader(records + 1);
        records++;
    }

    long records() {
        return records;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void writeHeader(long count) throws IOException {
        String dictionary = dictionary(count);
        String padded = dictionary + " ".repeat(headerBytes - PREFIX_BYTES - dictionary.length() - 1) + "\n";
        file.seek(0);
        file.write(ByteBuffer.allocate(headerBytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MAGIC_AND_VERSION)
                .putShort((short) padded.length())
                .put(padded.getBytes(US_ASCII))
                .array());
    }

    private String dictionary(long count) {
        return "{'descr': " + fields + ", 'fortran_order': False, 'shape': (" + count + ",)}";
    }
}
