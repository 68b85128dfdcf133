<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mcts</groupId>
    <artifactId>mcts-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mcts-cluster</artifactId>
  <description>Leaf and root parallelism across machines, on embedded Hazelcast members</description>

  <dependencies>
    <dependency>
      <groupId>dev.mcts</groupId>
      <artifactId>mcts-core</artifactId>
    </dependency>
    <!-- This artifact alone is under Apache-2.0. Before upgrading, check MemberConfig against the new defaults. -->
    <dependency>
      <groupId>com.hazelcast</groupId>
      <artifactId>hazelcast</artifactId>
      <version>5.7.0</version>
    </dependency>
  </dependencies>

  <properties>
    <!-- With one thread in the common pool, as on two cores, Hazelcast starts a thread for every reply. -->
    <test.options>-Djava.util.concurrent.ForkJoinPool.common.parallelism=2</test.options>
  </properties>
</project>
