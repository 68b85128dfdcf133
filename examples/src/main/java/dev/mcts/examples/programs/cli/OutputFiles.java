package dev.mcts.examples.programs.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import javax.imageio.ImageIO;

/** Writes results whole or not at all, so that a failure leaves an earlier file as it was. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Creates a file's folder and checks that the file can be written. Call it before long work, to fail early. */
    public static Path prepare(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("not a file that can be replaced: " + file);
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            throw new AccessDeniedException(file.toString());
        }
        return file;
    }

    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    public static void writePng(Path file, RenderedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        write(file, bytes.toByteArray());
    }

    private static void write(Path file, byte[] content) throws IOException {
        Path target = Files.exists(prepare(file)) ? file.toRealPath() : file;
        Path draft = target.resolveSibling(UUID.randomUUID() + ".tmp");
        try {
            Files.move(Files.write(draft, content), target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
