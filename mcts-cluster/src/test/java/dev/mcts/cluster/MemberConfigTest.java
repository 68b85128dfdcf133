package dev.mcts.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.hazelcast.config.Config;
import com.hazelcast.config.ExecutorConfig;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.NetworkConfig;
import com.hazelcast.spi.properties.ClusterProperty;
import com.hazelcast.spi.properties.HazelcastProperties;
import com.hazelcast.spi.properties.HazelcastProperty;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads configurations, and starts nothing. Every address here is numeric, so none is even looked up. */
class MemberConfigTest {
    private final Config config = Cluster.builder("test").config();
    private final HazelcastProperties properties = new HazelcastProperties(config);

    @Test
    void listensOnlyOnLoopbackAndOnOnePort() {
        NetworkConfig network = config.getNetworkConfig();

        assertThat(config.getClusterName()).isEqualTo("test");
        assertThat(config.getAdvancedNetworkConfig().isEnabled()).isFalse();
        assertThat(network.getInterfaces().isEnabled()).isTrue();
        assertThat(network.getInterfaces().getInterfaces()).containsExactly("127.0.0.1");
        assertThat(network.getPublicAddress()).isNull();
        assertThat(network.isPortAutoIncrement()).isFalse();
        assertThat(Cluster.builder("test")
                        .port(5_799)
                        .config()
                        .getNetworkConfig()
                        .getPort())
                .isEqualTo(5_799);
        assertOff(
                ClusterProperty.SOCKET_BIND_ANY,
                ClusterProperty.SOCKET_SERVER_BIND_ANY,
                ClusterProperty.SOCKET_CLIENT_BIND_ANY);
    }

    @Test
    void looksForNoOneButTheListedMembers() {
        JoinConfig join = config.getNetworkConfig().getJoin();

        assertThat(join.getAutoDetectionConfig().isEnabled()).isFalse();
        assertThat(join.getMulticastConfig().isEnabled()).isFalse();
        assertThat(List.of(
                        join.getAwsConfig(),
                        join.getGcpConfig(),
                        join.getAzureConfig(),
                        join.getKubernetesConfig(),
                        join.getEurekaConfig()))
                .noneMatch(cloud -> cloud.isEnabled());
        assertThat(join.getDiscoveryConfig().getDiscoveryStrategyConfigs()).isEmpty();
        assertThat(join.getTcpIpConfig().isEnabled()).isTrue();
        assertThat(join.getTcpIpConfig().getMembers()).isEmpty();
        assertOff(ClusterProperty.DISCOVERY_SPI_ENABLED);
        assertThat(Cluster.builder("test")
                        .members(" 127.0.0.1:5702 ", "[::1]:5703")
                        .config()
                        .getNetworkConfig()
                        .getJoin()
                        .getTcpIpConfig()
                        .getMembers())
                .containsExactly("127.0.0.1:5702", "[0:0:0:0:0:0:0:1]:5703");
    }

    @Test
    @SuppressWarnings({"deprecation", "removal"})
    void reportsToNoOneAndOffersNoOtherService() {
        assertOff(ClusterProperty.PHONE_HOME_ENABLED, ClusterProperty.SHUTDOWNHOOK_ENABLED, ClusterProperty.ENABLE_JMX);
        assertThat(config.getJetConfig().isEnabled()).isFalse();
        assertThat(config.getUserCodeDeploymentConfig().isEnabled()).isFalse();
        assertThat(config.getNamespacesConfig().isEnabled()).isFalse();
        assertThat(config.getNetworkConfig().getRestApiConfig().isEnabled()).isFalse();
        assertThat(config.getNetworkConfig().getMemcacheProtocolConfig().isEnabled())
                .isFalse();
        assertThat(config.getMetricsConfig().isEnabled()).isFalse();
        assertThat(config.getMetricsConfig().getJmxConfig().isEnabled()).isFalse();
        assertThat(config.getManagementCenterConfig().isScriptingEnabled()).isFalse();
        assertThat(config.getManagementCenterConfig().isConsoleEnabled()).isFalse();
        assertThat(config.getManagementCenterConfig().isDataAccessEnabled()).isFalse();
    }

    @Test
    void noticesDeathsSoonAndBoundsItsQueue() {
        ExecutorConfig executor = Cluster.builder("test")
                .serve(SearchWorker.of(3, new Counting(0).definition()))
                .config()
                .getExecutorConfig(MemberConfig.EXECUTOR);

        assertThat(properties.getSeconds(ClusterProperty.HEARTBEAT_INTERVAL_SECONDS))
                .isEqualTo(1);
        assertThat(properties.getSeconds(ClusterProperty.MAX_NO_HEARTBEAT_SECONDS))
                .isEqualTo(10);
        assertThat(properties.getSeconds(ClusterProperty.WAIT_SECONDS_BEFORE_JOIN))
                .isZero();
        assertThat(properties.getString(ClusterProperty.LOGGING_TYPE)).isEqualTo("jdk");
        assertThat(executor.getPoolSize()).isEqualTo(4);
        assertThat(executor.getQueueCapacity()).isEqualTo(1_024);
        assertThat(executor.isStatisticsEnabled()).isFalse();
    }

    @Test
    void deserializesOnlyHazelcastsOwnFailures() {
        JavaSerializationFilterConfig java = config.getSerializationConfig().getJavaSerializationFilterConfig();
        JavaSerializationFilterConfig compact =
                config.getSerializationConfig().getCompactSerializationConfig().getZeroConfigFilter();

        assertThat(java.isDefaultsDisabled()).isTrue();
        assertThat(java.getWhitelist().getPrefixes()).containsExactly("com.hazelcast.");
        assertThat(java.getWhitelist().getPackages()).isEmpty();
        assertThat(java.getWhitelist().isListed("java.lang.Throwable")).isTrue();
        assertThat(java.getWhitelist().isListed("java.util.HashMap")).isFalse();
        assertThat(compact.isDefaultsDisabled()).isTrue();
        assertThat(compact.getWhitelist().isEmpty()).isTrue();
    }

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
        // This range is reserved for documentation.
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Cluster.builder("test").members("192.0.2.1:5701").config())
                .withMessageContaining("set address");
    }

    /** Each must be set in the configuration itself, which a system property cannot override. */
    private void assertOff(HazelcastProperty... switches) {
        assertThat(switches)
                .allSatisfy(property ->
                        assertThat(properties.get(property.getName())).isEqualTo("false"));
    }
}
