package dev.mcts.cluster.internal.member;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.mcts.cluster.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no POSIX permissions")
class KeyFileTest {
    @TempDir
    Path folder;

    @Test
    void membersThatStartAtOnceCreateOnePrivateKey() throws Exception {
        Path file = folder.resolve("new folder").resolve("cluster.key");
        Callable<byte[]> start = () -> {
            KeyFile.open(file);
            return Files.readAllBytes(file);
        };
        ExecutorService threads = Executors.newCachedThreadPool();

        List<Future<byte[]>> seen = threads.invokeAll(List.of(start, start));
        threads.shutdown();

        assertThat(start.call())
                .isEqualTo(seen.get(0).get())
                .isEqualTo(seen.get(1).get());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(file.getParent().toFile().list()).containsExactly("cluster.key");
    }

    @Test
    void copiesOfAKeyOfFormatOneJoinEachOther() throws IOException {
        try (Cluster first = Cluster.builder("sample")
                .keyFile(write("first", sample(), "r--------"))
                .start()) {
            Credentials copy = Credentials.of(write("second", sample(), "rw-------"));

            assertThat(JoinCheck.anyAccepts(List.of(Addresses.hostAndPort("first", first.address())), copy))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-r-----", "rw----r--", "rw-----w-"})
    void aKeyOpenToOthersIsRefused(String permissions) throws IOException {
        Path file = write("open", sample(), permissions);

        assertThatIOException()
                .isThrownBy(() -> KeyFile.open(file))
                .withMessageContainingAll(file.toString(), permissions, "chmod 600");
    }

    @Test
    void whatIsNoKeyIsRefusedAndLeftAlone() throws IOException {
        byte[] flipped = sample();
        flipped[flipped.length / 2] ^= 1;
        for (byte[] content : List.of(new byte[0], Arrays.copyOf(sample(), 500), flipped, new byte[2 << 20])) {
            Path file = write("damaged", content, "rw-------");

            assertThatIOException().isThrownBy(() -> KeyFile.open(file)).withMessageContaining(file + " is damaged");
            assertThat(file).hasBinaryContent(content);
        }
        assertThatIOException().isThrownBy(() -> KeyFile.open(folder)).withMessageContaining("is not a file");
        assertThatIOException()
                .isThrownBy(() -> KeyFile.open(folder.resolve("damaged").resolve("key")))
                .withMessageStartingWith("cannot create the key file");
    }

    @Test
    void theDefaultIsInTheUsersConfigurationFolder() throws IOException {
        assertThat(KeyFile.defaultPath("/config", "/home/a")).hasToString("/config/mcts/cluster.key");
        for (String ignored : new String[] {null, "", "relative"}) {
            assertThat(KeyFile.defaultPath(ignored, "/home/a")).hasToString("/home/a/.config/mcts/cluster.key");
        }
        assertThatIOException().isThrownBy(() -> KeyFile.defaultPath(null, "?")).withMessageContaining("no home");
    }

    /** A key that was made for this test and guards nothing. */
    private static byte[] sample() throws IOException {
        try (InputStream in = KeyFileTest.class.getResourceAsStream("/sample-key-format-1.p12")) {
            return in.readAllBytes();
        }
    }

    private Path write(String name, byte[] content, String permissions) throws IOException {
        return Files.setPosixFilePermissions(
                Files.write(folder.resolve(name), content), PosixFilePermissions.fromString(permissions));
    }
}
