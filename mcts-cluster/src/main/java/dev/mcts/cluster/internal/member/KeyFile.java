package dev.mcts.cluster.internal.member;

import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * The file that the members of a cluster share. Format 1 is a PKCS #12 store with a private key and its self-signed
 * certificate, under the alias {@code mcts-cluster-1}. A member presents that certificate and trusts no other.
 */
public final class KeyFile {
    private static final String ALIAS = "mcts-cluster-1";

    /** No secret: the format demands one, and the file's permissions do the guarding. */
    private static final String PASSWORD = "mcts-cluster";

    /** Stretching a known password would only slow every start. */
    private static final String KEYTOOL_OPTIONS = "-genkeypair -keyalg EC -groupname secp256r1 -validity 36500"
            + " -dname CN=mcts-cluster -storetype PKCS12 -alias " + ALIAS + " -storepass " + PASSWORD
            + " -J-Dkeystore.pkcs12.keyPbeIterationCount=1 -J-Dkeystore.pkcs12.certPbeIterationCount=1"
            + " -J-Dkeystore.pkcs12.macIterationCount=1 -J-XX:TieredStopAtLevel=1";

    private static final int LARGEST_BYTES = 1 << 20;

    private KeyFile() {}

    /** Returns {@code mcts/cluster.key} in the user's configuration folder. */
    public static Path defaultPath() throws IOException {
        return defaultPath(System.getenv("XDG_CONFIG_HOME"), System.getProperty("user.home"));
    }

    static Path defaultPath(@Nullable String configHome, String home) throws IOException {
        // The XDG specification says to ignore a relative path.
        Path folder =
                configHome != null && Path.of(configHome).isAbsolute() ? Path.of(configHome) : Path.of(home, ".config");
        if (!folder.isAbsolute()) {
            throw new IOException("this user has no home folder for the cluster's key: name a key file");
        }
        return folder.resolve("mcts").resolve("cluster.key");
    }

    /** Returns a context that holds and trusts the file's key alone, after creating the file if there is none. */
    public static SSLContext open(Path file) throws IOException {
        if (!Files.exists(file)) {
            try {
                create(file.toAbsolutePath());
            } catch (IOException failure) {
                throw new IOException("cannot create the key file " + file + ": " + failure, failure);
            }
        }
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException("the key file " + file + " is not a file that this user can read");
        }
        requirePrivate(file);
        try {
            return context(read(file));
        } catch (IOException | GeneralSecurityException failure) {
            throw new IOException(
                    "the key file " + file + " is damaged, or is no cluster key that this release reads: "
                            + "copy it again from another member, or delete it to get a new key",
                    failure);
        }
    }

    private static void requirePrivate(Path file) throws IOException {
        if (hasPermissions(file)) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            if (!Set.of(OWNER_READ, OWNER_WRITE, OWNER_EXECUTE).containsAll(permissions)) {
                throw new IOException("the key file " + file + " is open to other users ("
                        + PosixFilePermissions.toString(permissions) + "): restrict it with chmod 600");
            }
        }
    }

    private static boolean hasPermissions(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    private static KeyStore read(Path file) throws IOException, GeneralSecurityException {
        if (Files.size(file) > LARGEST_BYTES) {
            throw new IOException("it has more than 1 MiB");
        }
        KeyStore store = KeyStore.getInstance("PKCS12");
        try (InputStream in = Files.newInputStream(file)) {
            store.load(in, PASSWORD.toCharArray());
        }
        if (store.size() != 1 || !store.isKeyEntry(ALIAS)) {
            throw new IOException("its one entry must be a key named " + ALIAS);
        }
        return store;
    }

    private static SSLContext context(KeyStore store) throws GeneralSecurityException {
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }

    /** The key is made in a folder that only its owner can enter, and gets its name only when whole and private. */
    private static void create(Path file) throws IOException {
        Path parent = file.resolveSibling("");
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        Path draft = Files.createTempDirectory(parent, "new-key").resolve("key");
        try {
            generate(draft);
            if (hasPermissions(draft)) {
                Files.setPosixFilePermissions(draft, Set.of(OWNER_READ, OWNER_WRITE));
            }
            // Unlike a move, a link never replaces a file.
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException ignored) {
            // Another member that started at the same moment came first, so its key is the cluster's.
        } finally {
            Files.deleteIfExists(draft);
            Files.delete(draft.resolveSibling(""));
        }
    }

    /** Java has no public call that makes a certificate, but every runtime comes with keytool. */
    private static void generate(Path file) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        command.addAll(List.of(KEYTOOL_OPTIONS.split(" ")));
        command.addAll(List.of("-keystore", file.toString()));
        Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
        keytool.getOutputStream().close();
        String output = new String(keytool.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (keytool.onExit().join().exitValue() != 0) {
            throw new IOException("keytool failed: " + output.strip());
        }
    }
}
