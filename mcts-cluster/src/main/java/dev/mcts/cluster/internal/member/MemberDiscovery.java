package dev.mcts.cluster.internal.member;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jgroups.Address;
import org.jgroups.Event;
import org.jgroups.PhysicalAddress;
import org.jgroups.View;
import org.jgroups.conf.ClassConfigurator;
import org.jgroups.protocols.PingData;
import org.jgroups.protocols.TCPPING;
import org.jgroups.util.Responses;
import org.jgroups.util.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Asks who is in the cluster, about once a second. It asks the listed members, the two oldest members, and any key holder
 * outside the cluster that was heard of in the last minute. Plain TCPPING would ask every member, and go on calling the
 * port of each that ever left.
 */
final class MemberDiscovery extends TCPPING {
    private static final long MEMORY_NANOS = MINUTES.toNanos(1);
    private static final long ASKER_NANOS = SECONDS.toNanos(2);

    /** So that the oldest has someone to ask too. */
    private static final int OLDEST_ASKED = 2;

    private record Asker(PingData peer, long askedAt) {}

    private final Map<PhysicalAddress, Long> heardAt = new ConcurrentHashMap<>();
    private final Map<Address, Asker> askers = new ConcurrentHashMap<>();
    private volatile long newestAt = System.nanoTime();

    MemberDiscovery(List<InetSocketAddress> listed) {
        id = ClassConfigurator.getProtocolId(TCPPING.class);
        setInitialHosts(listed);
        initial_hosts_set_programmatically = true;
        port_range = 0;
        // Each answer names the whole cluster, so any one member is enough to join.
        return_entire_cache = true;
    }

    /** Returns whether a second has passed without news of an unknown peer. */
    boolean isSettled() {
        return System.nanoTime() - newestAt > SECONDS.toNanos(1);
    }

    @Override
    public @Nullable Object down(Event event) {
        if (event.getType() == Event.ADD_PHYSICAL_ADDRESS) {
            Tuple<Address, @Nullable PhysicalAddress> peer = event.getArg();
            if (peer.val2() != null && heardAt.put(peer.val2(), System.nanoTime()) == null) {
                newestAt = System.nanoTime();
            }
        }
        return super.down(event);
    }

    @Override
    public void discoveryRequestReceived(Address sender, @Nullable String name, @Nullable PhysicalAddress address) {
        if (address != null) {
            askers.put(sender, new Asker(new PingData(sender, false, name, address), System.nanoTime()));
        }
    }

    /** Also names the outsiders that asked lately. Groups that know only some of each other start rival merges. */
    @Override
    protected void sendDiscoveryResponse(List<PingData> cluster, Address asker) {
        View current = view;
        askers.values().removeIf(each -> System.nanoTime() - each.askedAt > ASKER_NANOS);
        List<PingData> answer = new ArrayList<>(cluster);
        askers.forEach((address, each) -> {
            if (current == null || !current.containsMember(address)) {
                answer.add(each.peer);
            }
        });
        super.sendDiscoveryResponse(answer, asker);
    }

    /**
     * Takes only addresses from what a peer says of others, and asks those itself. A coordinator that a newcomer has not
     * asked would not know where to reply.
     */
    @Override
    protected void handleDiscoveryResponse(List<PingData> answer, Address sender) {
        int known = heardAt.size();
        for (PingData peer : answer) {
            if (sender.equals(peer.getAddress())) {
                handleDiscoveryResponse(peer, sender);
            } else {
                addDiscoveryResponseToCaches(peer.getAddress(), peer.getLogicalName(), peer.getPhysicalAddr());
            }
        }
        if (heardAt.size() > known) {
            findMembers(null, !is_server, new Responses(false));
        }
    }

    @Override
    public void findMembers(@Nullable List<Address> wanted, boolean isJoining, Responses responses) {
        synchronized (heardAt) {
            heardAt.values().removeIf(time -> System.nanoTime() - time > MEMORY_NANOS);
            dynamic_hosts.clear();
            dynamic_hosts.addAll(heardAt.keySet());
            View current = view;
            if (current != null && wanted == null) {
                current.getMembers().stream()
                        .skip(OLDEST_ASKED)
                        .map(transport::getPhysicalAddressFromCache)
                        .forEach(dynamic_hosts::remove);
            }
            super.findMembers(wanted, isJoining, responses);
        }
    }
}
