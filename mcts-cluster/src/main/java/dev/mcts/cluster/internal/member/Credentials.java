package dev.mcts.cluster.internal.member;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;

/**
 * What a member proves itself with, and judges others by.
 *
 * @param mismatch says of a peer that is not trusted what is wrong, and what to do
 */
public record Credentials(SSLContext context, String mismatch) {
    public static Credentials of(Path keyFile) throws IOException {
        return new Credentials(
                KeyFile.open(keyFile),
                "has another key than " + keyFile + ": copy the cluster's key file to every machine");
    }

    public static Credentials of(SSLContext context) {
        return new Credentials(context, "has a certificate that this member's SSLContext does not trust");
    }

    static boolean isUntrusted(IOException failure) {
        return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(CertificateException.class::isInstance);
    }

    /** Says why TLS failed with a peer that did take the connection. */
    String explain(InetSocketAddress peer, IOException failure) {
        String name = Addresses.format(peer);
        return isUntrusted(failure)
                ? "the member at " + name + " " + mismatch
                : "TLS with " + name + " failed (" + failure.getMessage()
                        + "): it does not trust this member, runs a release without keys, or is another program";
    }
}
