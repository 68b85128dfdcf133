package dev.mcts.cluster.internal.member;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;

/** Turns what users type into single, numeric addresses. */
public final class Addresses {
    public static final int HIGHEST_PORT = 65_535;

    private Addresses() {}

    public static InetAddress host(String setting, String text) {
        String host = text.strip();
        URI uri = parse(host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host);
        if (uri == null || uri.getPort() >= 0) {
            throw new IllegalArgumentException(setting + " must be one host, with no port, but was " + text);
        }
        return resolve(setting, uri.getHost());
    }

    public static InetSocketAddress hostAndPort(String setting, String text) {
        URI uri = parse(text.strip());
        if (uri == null || uri.getPort() < 1 || uri.getPort() > HIGHEST_PORT) {
            throw new IllegalArgumentException(setting + " must be host:port, such as 127.0.0.1:5701, but was " + text);
        }
        return new InetSocketAddress(resolve(setting, uri.getHost()), uri.getPort());
    }

    public static String format(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return (address.getAddress() instanceof Inet6Address ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    /** Returns null unless the text is just a host, and perhaps a port. */
    private static @Nullable URI parse(String text) {
        try {
            URI uri = new URI("//" + text);
            return uri.getHost() != null && uri.getUserInfo() == null && text.equals(uri.getRawAuthority())
                    ? uri
                    : null;
        } catch (URISyntaxException malformed) {
            return null;
        }
    }

    private static InetAddress resolve(String setting, String host) {
        InetAddress address;
        try {
            address = InetAddress.getByName(host);
        } catch (UnknownHostException unknown) {
            throw new IllegalArgumentException(setting + " names the unknown host " + host, unknown);
        }
        if (address.isAnyLocalAddress() || address.isMulticastAddress()) {
            throw new IllegalArgumentException(setting + " must name one machine's interface, but was " + host);
        }
        return address;
    }
}
