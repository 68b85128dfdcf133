package dev.mcts.cluster;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings that are refused before a member starts. Every address here is numeric, so none is even looked up. */
class ClusterBuilderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "127.0.0.1",
                "127.0.0.1:0",
                "127.0.0.1:65536",
                "127.0.0.*:5701",
                "127.0.0.1-9:5701",
                "127.0.0.1:5701,127.0.0.1:5702",
                "127.0.0.1:5701/x",
                "me@127.0.0.1:5701",
                "0.0.0.0:5701"
            })
    void aMemberIsOneHostAndOnePort(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cluster.builder("test").members(text))
                .withMessageStartingWith("a member must");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0.0.0.0", "::", "127.0.0.*", "127.0.0.1:5701"})
    void theAddressIsOneInterface(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cluster.builder("test").address(text))
                .withMessageStartingWith("address must");
    }

    @Test
    void leavingLoopbackTakesAnExplicitAddress() {
        // This range is reserved for documentation. The key file is a folder, so no member could start in any case.
        Cluster.Builder member = Cluster.builder("test").keyFile(Path.of(".")).members("192.0.2.1:5701");

        assertThatIllegalArgumentException().isThrownBy(member::start).withMessageContaining("set address");
    }

    @Test
    void aKeyFileAndAContextExcludeEachOther() throws GeneralSecurityException {
        SSLContext context = SSLContext.getDefault();
        Path file = Path.of("unused");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cluster.builder("test").keyFile(file).sslContext(context));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cluster.builder("test").sslContext(context).keyFile(file));
    }
}
