package dev.mcts.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Asks Linux where a process listens. */
final class OpenPorts {
    private static final String LISTENING = "0A";

    private OpenPorts() {}

    /** Returns its listening TCP sockets and all its UDP sockets, each as {@code tcp 127.0.0.1:5701}. */
    static List<String> of(long pid) throws IOException {
        Path process = Path.of("/proc", Long.toString(pid));
        Set<String> descriptors = descriptors(process);
        List<String> ports = new ArrayList<>();
        for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path file = process.resolve("net").resolve(table);
            for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
                String[] columns = line.strip().split("\\s+", -1);
                if (descriptors.contains("socket:[" + columns[9] + "]")
                        && (table.startsWith("udp") || columns[3].equals(LISTENING))) {
                    ports.add(table.substring(0, 3) + " " + address(columns[1]));
                }
            }
        }
        return ports;
    }

    private static Set<String> descriptors(Path process) throws IOException {
        Set<String> targets = new HashSet<>();
        try (DirectoryStream<Path> links = Files.newDirectoryStream(process.resolve("fd"))) {
            for (Path link : links) {
                try {
                    targets.add(Files.readSymbolicLink(link).toString());
                } catch (NoSuchFileException ignored) {
                    // Closed since the listing.
                }
            }
        }
        return targets;
    }

    /** The tables give an address as hexadecimal words in the machine's byte order. */
    private static String address(String hex) throws IOException {
        int colon = hex.indexOf(':');
        ByteBuffer host = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int word = 0; word < colon; word += 8) {
            host.putInt(Integer.parseUnsignedInt(hex, word, word + 8, 16));
        }
        return InetAddress.getByAddress(host.array()).getHostAddress() + ":"
                + Integer.parseInt(hex.substring(colon + 1), 16);
    }
}
