package dev.mcts.cluster.internal.member;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.jgroups.EmptyMessage;
import org.jgroups.JChannel;
import org.jgroups.protocols.PerDestinationBundler;
import org.jgroups.util.UUID;
import org.junit.jupiter.api.Test;

class MemberTcpTest {
    /** Such a thread would keep the JVM from ending. */
    @Test
    void aMessageAfterClosingStartsNoSenderThread() throws Exception {
        Credentials unused = Credentials.of(SSLContext.getDefault());
        InetSocketAddress anyPort = new InetSocketAddress(Addresses.host("address", "127.0.0.1"), 0);
        try (TlsSockets sockets = new TlsSockets(unused.context());
                TlsServerSocket server = TlsServerSocket.open(anyPort, sockets)) {
            MemberTcp tcp = new MemberTcp(server, sockets, unused);
            try (JChannel channel = new MemberChannel(tcp, List.of(), false)) {
                channel.name("alone").connect("test");
            }

            tcp.down(new EmptyMessage(UUID.randomUUID()));

            assertThat(((PerDestinationBundler) tcp.getBundler()).active()).isEmpty();
        }
    }
}
