<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent's parent, so that importing it pins the library's modules and nothing else. -->
  <groupId>dev.mcts</groupId>
  <artifactId>mcts-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>MCTS BOM</name>
  <description>The versions of the modules of MCTS, Monte Carlo tree search for the JVM</description>
  <url>${repository.url}</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The MCTS maintainers</name>
      <url>${repository.url}</url>
    </developer>
  </developers>

  <scm child.scm.url.inherit.append.path="false" child.scm.connection.inherit.append.path="false">
    <url>${repository.url}</url>
    <connection>scm:git:${repository.url}</connection>
  </scm>

  <properties>
    <!-- FILL IN BEFORE PUBLISHING: the https address of the project's public Git repository. -->
    <repository.url>FILL-IN-BEFORE-PUBLISHING</repository.url>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-continuous</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-proofnumber</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-go</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-curling</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-cluster</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-onnx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
