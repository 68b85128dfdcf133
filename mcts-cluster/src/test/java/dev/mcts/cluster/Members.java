package dev.mcts.cluster;

import dev.mcts.cluster.internal.member.Addresses;
import dev.mcts.cluster.internal.member.KeyFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Members for tests, which keep their log to themselves, and two keys that last as long as this JVM. */
final class Members {
    static final InetAddress LOOPBACK = Addresses.host("address", "127.0.0.1");
    static final Path KEY = newKey();
    static final Path OTHER_KEY = newKey();

    private static final char[] PASSWORD = "mcts-cluster".toCharArray();

    /** Held, because the JDK forgets the level of a logger that nobody holds. */
    private static final List<Logger> LOGGERS =
            List.of(Logger.getLogger("org.jgroups"), Logger.getLogger("dev.mcts.cluster.internal"));

    private Members() {}

    static Cluster.Builder quiet(String name) {
        return keyless(name).keyFile(KEY);
    }

    static Cluster.Builder keyless(String name) {
        LOGGERS.forEach(logger -> logger.setLevel(Level.OFF));
        return Cluster.builder(name);
    }

    /** Returns a context that trusts the certificate in one file, and presents that in another, or none for null. */
    static SSLContext context(Path presented, Path trusted) throws IOException, GeneralSecurityException {
        KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(presented == null ? null : read(presented), PASSWORD);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(read(trusted));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(presented == null ? new KeyManager[0] : keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, LOOPBACK)) {
            return socket.getLocalPort();
        }
    }

    static int port(String address) {
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }

    private static KeyStore read(Path file) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        try (InputStream in = Files.newInputStream(file)) {
            store.load(in, PASSWORD);
        }
        return store;
    }

    private static Path newKey() {
        try {
            Path folder = Files.createTempDirectory("mcts-test");
            Path file = folder.resolve("cluster.key");
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            KeyFile.open(file);
            return file;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
