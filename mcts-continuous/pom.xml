<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mcts</groupId>
    <artifactId>mcts-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mcts-continuous</artifactId>
  <name>MCTS Continuous</name>
  <description>Planners for continuous states: the state tree, WUCT and DPW</description>

  <dependencies>
    <dependency>
      <groupId>dev.mcts</groupId>
      <artifactId>mcts-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.mcts</groupId>
      <artifactId>mcts-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
