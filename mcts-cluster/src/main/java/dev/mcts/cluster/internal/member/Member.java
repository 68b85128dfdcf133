package dev.mcts.cluster.internal.member;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.logging.Logger;
import org.jgroups.Address;
import org.jgroups.BytesMessage;
import org.jgroups.JChannel;
import org.jgroups.View;
import org.jgroups.blocks.MessageDispatcher;
import org.jgroups.blocks.RequestOptions;
import org.jgroups.util.ExtendedUUID;
import org.jgroups.util.Util;
import org.jspecify.annotations.Nullable;

/** A running member: it lists the workers of its cluster, sends them requests, and may answer some itself. */
public final class Member implements AutoCloseable {
    static final Logger LOG = Logger.getLogger("dev.mcts.cluster");

    /** A worker's JGroups address holds its name under this key, so every view says who serves. */
    private static final String WORKER = "worker";

    private final TlsSockets sockets;
    private final TlsServerSocket server;
    private final JChannel channel;
    private final MessageDispatcher dispatcher;
    private final @Nullable RequestPool requests;

    /** As of the latest {@link #workers()}. */
    private volatile Map<String, Address> workers = Map.of();

    private Member(TlsSockets sockets, TlsServerSocket server, JChannel channel, @Nullable RequestPool requests) {
        this.sockets = sockets;
        this.server = server;
        this.channel = channel;
        this.requests = requests;
        channel.name(address()).addAddressGenerator(this::newIdentity);
        dispatcher = new MessageDispatcher(channel, requests).asyncDispatching(true);
        // Otherwise replies wait for the common pool.
        dispatcher.asyncRspHandling(false);
    }

    /** Returns once the member has joined a cluster or founded one. Without a pool it only plans. */
    public static Member start(
            String cluster,
            InetSocketAddress address,
            List<InetSocketAddress> listed,
            Credentials credentials,
            @Nullable RequestPool requests)
            throws IOException {
        // Before listening, so that members that list each other or themselves never wait in a circle.
        boolean isAnyRunning = JoinCheck.anyAccepts(listed, credentials);
        TlsSockets sockets = new TlsSockets(credentials.context());
        TlsServerSocket server = null;
        JChannel channel = null;
        try {
            server = TlsServerSocket.open(address, sockets);
            channel = new MemberChannel(new MemberTcp(server, sockets, credentials), listed, isAnyRunning);
            Member member = new Member(sockets, server, channel, requests);
            channel.connect(cluster);
            return member;
        } catch (Exception failure) {
            Util.close(channel, server, sockets);
            throw new IOException(
                    "cannot start a member on " + Addresses.format(address) + ": " + failure.getMessage(), failure);
        }
    }

    public String address() {
        return Addresses.format(server.address());
    }

    public List<String> workers() {
        Map<String, Address> present = new LinkedHashMap<>();
        View view = channel.view();
        for (Address member : view == null ? List.<Address>of() : view.getMembers()) {
            if (member instanceof ExtendedUUID identity && identity.keyExists(WORKER)) {
                present.put(new String(identity.get(WORKER), UTF_8), member);
            }
        }
        workers = present;
        return List.copyOf(present.keySet());
    }

    public CompletionStage<byte[]> send(String worker, byte[] request) {
        Address target = workers.get(worker);
        if (target == null || !channel.isConnected()) {
            return CompletableFuture.failedFuture(new IllegalStateException(worker + " is not in the cluster"));
        }
        try {
            return dispatcher
                    .<byte[]>sendMessageWithFuture(new BytesMessage(target, request), RequestOptions.SYNC())
                    .thenApply(reply -> RequestPool.unlessRefused(worker, reply));
        } catch (Exception failure) {
            return CompletableFuture.failedFuture(failure);
        }
    }

    @Override
    public void close() {
        Util.close(channel, server, sockets, requests);
    }

    private Address newIdentity() {
        ExtendedUUID identity = ExtendedUUID.randomUUID();
        String name = address() + "/" + identity.toStringLong().substring(0, 8);
        return requests == null ? identity : identity.put(WORKER, name.getBytes(UTF_8));
    }
}
