package dev.mcts.cluster;

import com.hazelcast.config.ClassFilter;
import com.hazelcast.config.Config;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.MemcacheProtocolConfig;
import com.hazelcast.config.NetworkConfig;
import com.hazelcast.config.SerializationConfig;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one place that configures Hazelcast. By default a member listens on every interface, looks for clouds and other
 * machines, reports to the vendor and deserializes any class. Each of those is turned off here by name, even where it
 * is off already, so that neither a new default nor a system property can turn it on.
 *
 * @param members the only addresses that the member tries to reach, until the cluster tells it of more
 * @param worker null for a member that only plans
 */
record MemberConfig(
        String clusterName,
        InetAddress address,
        int port,
        List<InetSocketAddress> members,
        @Nullable SearchWorker worker) {
    static final String EXECUTOR = "mcts";

    /** Names both the attribute that marks a worker, and the worker itself in its member's user context. */
    static final String WORKER = "dev.mcts.worker";

    static final int QUEUE_CAPACITY = 1_024;

    private static final Map<String, String> PROPERTIES = Map.ofEntries(
            Map.entry("hazelcast.socket.bind.any", "false"),
            Map.entry("hazelcast.socket.server.bind.any", "false"),
            Map.entry("hazelcast.socket.client.bind.any", "false"),
            Map.entry("hazelcast.phone.home.enabled", "false"),
            Map.entry("hazelcast.discovery.enabled", "false"),
            Map.entry("hazelcast.jmx", "false"),
            Map.entry("hazelcast.shutdownhook.enabled", "false"),
            // A search keeps the cores busy on purpose.
            Map.entry("hazelcast.health.monitoring.level", "OFF"),
            Map.entry("hazelcast.heartbeat.interval.seconds", "1"),
            Map.entry("hazelcast.max.no.heartbeat.seconds", "10"),
            Map.entry("hazelcast.wait.seconds.before.join", "0"));

    /** What Hazelcast's own failures are made of, which it sends as exception objects. */
    private static final String[] FAILURE_CLASSES = {
        "java.lang.Throwable",
        "java.lang.Exception",
        "java.lang.RuntimeException",
        "java.lang.IllegalStateException",
        "java.lang.SecurityException",
        "java.io.IOException",
        "java.util.concurrent.ExecutionException",
        "java.util.concurrent.RejectedExecutionException",
        "java.lang.StackTraceElement",
        "[Ljava.lang.StackTraceElement;",
        "java.util.ArrayList",
        "java.util.Collections$EmptyList"
    };

    MemberConfig {
        for (InetSocketAddress member : members) {
            if (address.isLoopbackAddress() && !member.getAddress().isLoopbackAddress()) {
                throw new IllegalArgumentException("the member " + Addresses.format(member) + " cannot be reached from "
                        + address.getHostAddress() + ": set address to this machine's own on that network");
            }
        }
    }

    Config create() {
        // Unlike Config.load(), this reads no file, system property or environment variable.
        Config config = new Config().setClusterName(clusterName);
        // A lite member holds no partitions, so joining and leaving move nothing.
        config.setLiteMember(true);
        PROPERTIES.forEach(config::setProperty);
        restrictNetwork(config.getNetworkConfig());
        restrictSerialization(config.getSerializationConfig());
        config.getJetConfig().setEnabled(false);
        config.getMetricsConfig().setEnabled(false).getJmxConfig().setEnabled(false);
        config.getManagementCenterConfig()
                .setScriptingEnabled(false)
                .setConsoleEnabled(false)
                .setDataAccessEnabled(false);
        disableDeprecatedServices(config);
        config.getExecutorConfig(EXECUTOR)
                .setPoolSize(worker == null ? 1 : worker.threads() + 1)
                .setQueueCapacity(QUEUE_CAPACITY)
                .setStatisticsEnabled(false);
        if (worker != null) {
            config.getMemberAttributeConfig().setAttribute(WORKER, "true");
            config.getUserContext().put(WORKER, worker);
        }
        return config;
    }

    private void restrictNetwork(NetworkConfig network) {
        network.setPort(port).setPortAutoIncrement(false);
        network.getInterfaces().setEnabled(true).addInterface(address.getHostAddress());
        network.setMemcacheProtocolConfig(new MemcacheProtocolConfig().setEnabled(false));
        JoinConfig join = network.getJoin();
        join.getAutoDetectionConfig().setEnabled(false);
        join.getMulticastConfig().setEnabled(false);
        join.getAwsConfig().setEnabled(false);
        join.getGcpConfig().setEnabled(false);
        join.getAzureConfig().setEnabled(false);
        join.getKubernetesConfig().setEnabled(false);
        join.getEurekaConfig().setEnabled(false);
        join.getTcpIpConfig()
                .setEnabled(true)
                .setMembers(members.stream().map(Addresses::format).toList());
    }

    /** The two filters read an empty list oppositely: Java serialization would admit everything, and compact nothing. */
    private static void restrictSerialization(SerializationConfig serialization) {
        serialization.addDataSerializableFactory(RequestTask.FACTORY_ID, RequestTask::create);
        serialization.setJavaSerializationFilterConfig(
                allowing(new ClassFilter().addPrefixes("com.hazelcast.").addClasses(FAILURE_CLASSES)));
        serialization.getCompactSerializationConfig().setZeroConfigFilter(allowing(new ClassFilter()));
    }

    private static JavaSerializationFilterConfig allowing(ClassFilter classes) {
        return new JavaSerializationFilterConfig().setDefaultsDisabled(true).setWhitelist(classes);
    }

    @SuppressWarnings({"deprecation", "removal"}) // While the features exist, they have to be off.
    private static void disableDeprecatedServices(Config config) {
        config.getUserCodeDeploymentConfig().setEnabled(false);
        config.getNetworkConfig().getRestApiConfig().setEnabled(false);
    }
}
