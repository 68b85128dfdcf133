package dev.mcts.cluster.internal.member;

import java.net.InetSocketAddress;
import java.util.List;
import org.jgroups.JChannel;
import org.jgroups.protocols.FD_ALL3;
import org.jgroups.protocols.FRAG4;
import org.jgroups.protocols.UNICAST3;
import org.jgroups.protocols.VERIFY_SUSPECT2;
import org.jgroups.protocols.pbcast.GMS;
import org.jgroups.protocols.pbcast.NAKACK2;
import org.jgroups.protocols.pbcast.STABLE;
import org.jgroups.stack.Protocol;
import org.jgroups.stack.ProtocolStack;

/**
 * The protocols of a member. It assembles them itself, because the constructors of {@link JChannel} let system
 * properties and environment variables replace the addresses.
 */
final class MemberChannel extends JChannel {
    static final int CONNECT_MILLIS = 2_000;

    private static final int JOIN_MILLIS = 5_000;
    private static final int DISCOVERIES_A_JOIN = 20;
    private static final int HEARTBEAT_MILLIS = 1_000;
    private static final int SILENCE_MILLIS = 10_000;

    /** Rival merges wait for each other so long, and then try again. */
    private static final int MERGE_MILLIS = 2_000;

    /** With no listed member running, there is no answer to wait for before founding a cluster. */
    MemberChannel(MemberTcp tcp, List<InetSocketAddress> listed, boolean isAnyRunning) throws Exception {
        super(false);
        prot_stack = new ProtocolStack().setChannel(this);
        MemberDiscovery discovery = new MemberDiscovery(listed);
        List<Protocol> bottomUp = List.of(
                tcp,
                discovery.numDiscoveryRuns(isAnyRunning ? DISCOVERIES_A_JOIN : 1),
                new MemberMerge(discovery),
                new FD_ALL3().setInterval(HEARTBEAT_MILLIS).setTimeout(SILENCE_MILLIS),
                new VERIFY_SUSPECT2(),
                new NAKACK2().useMcastXmit(false),
                // By default it would go on calling a member that left for four minutes.
                new UNICAST3().setConnCloseTimeout(SILENCE_MILLIS),
                new STABLE(),
                new GMS()
                        .printLocalAddress(false)
                        .setMergeTimeout(MERGE_MILLIS)
                        .setJoinTimeout(isAnyRunning ? JOIN_MILLIS : 1),
                // So that a late acknowledgement repeats one fragment, and not 16 MiB.
                new FRAG4());
        for (Protocol protocol : bottomUp) {
            prot_stack.addProtocol(protocol);
            protocol.setProtocolStack(prot_stack);
        }
        prot_stack.init();
        // It would listen for multicast, and obey whoever sent it.
        tcp.getDiagnosticsHandler().setEnabled(false);
    }
}
