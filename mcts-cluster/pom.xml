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
  <name>MCTS Cluster</name>
  <description>Leaf and root parallelism across machines, over mutual TLS</description>

  <properties>
    <!-- The tests run a great deal of code briefly, so the optimising compiler costs more than it saves. -->
    <!-- A collection must leave no garbage in place, or the test for leaks would count it. -->
    <test.options>-XX:TieredStopAtLevel=1 -XX:MarkSweepDeadRatio=0 -XX:MarkSweepAlwaysCompactCount=1</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mcts</groupId>
      <artifactId>mcts-core</artifactId>
    </dependency>
    <!-- Before upgrading, check the subclasses in internal.member against the new source. -->
    <dependency>
      <groupId>org.jgroups</groupId>
      <artifactId>jgroups</artifactId>
      <version>5.5.7.Final</version>
    </dependency>
  </dependencies>
</project>
