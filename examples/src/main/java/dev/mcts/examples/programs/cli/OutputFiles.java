package dev.mcts.examples.programs.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import javax.imageio.ImageIO;

/**
 * Writes results whole or not at all, so that a failure leaves an earlier file as it was. A file that is replaced keeps
 * its permissions, and a link to it stays a link.
 */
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
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit(); // Ctrl-C skips the finally block.
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                copyAccessRights(target, draft);
                Channels.newOutputStream(channel).write(content);
                // Otherwise a power cut can leave the new name on an empty file.
                channel.force(true);
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } catch (IOException failed) {
            throw new IOException("cannot write " + file + ", which is unchanged: " + failed.getMessage(), failed);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyAccessRights(Path original, Path draft) throws IOException {
        PosixFileAttributeView rights = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (rights == null || !Files.exists(original)) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(original, PosixFileAttributes.class);
        Set<PosixFilePermission> permissions = new HashSet<>(wanted.permissions());
        try {
            rights.setGroup(wanted.group());
        } catch (FileSystemException notAMember) {
            permissions.removeAll(PosixFilePermissions.fromString("---rwx---")); // They were meant for another group.
        }
        if (!permissions.equals(rights.readAttributes().permissions())) {
            rights.setPermissions(permissions);
        }
        try {
            rights.setOwner(wanted.owner());
        } catch (FileSystemException notAdministrator) {
            // The file passes to its writer, as it does in an editor.
        }
    }
}
