<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mcts</groupId>
    <artifactId>mcts-bom</artifactId>
    <version>0.1.0</version>
    <relativePath>bom</relativePath>
  </parent>

  <artifactId>mcts-parent</artifactId>
  <packaging>pom</packaging>

  <name>MCTS</name>
  <description>Monte Carlo tree search for the JVM</description>

  <modules>
    <module>bom</module>
    <module>mcts-api</module>
    <module>mcts-testkit</module>
    <module>mcts-core</module>
    <module>mcts-continuous</module>
    <module>mcts-proofnumber</module>
    <module>mcts-go</module>
    <module>mcts-curling</module>
    <module>mcts-cluster</module>
    <module>mcts-onnx</module>
    <module>examples</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-26T00:00:00Z</project.build.outputTimestamp>

    <!-- Seeded results depend on this version: Commons RNG keeps raw output stable, but not derived samples. -->
    <commons-rng.version>1.7</commons-rng.version>
    <!-- Do not upgrade: later releases restrict who may use them, which the test kit would pass on to its users. -->
    <jqwik.version>1.9.3</jqwik.version>
    <!-- The last release that runs on Java 17. -->
    <error-prone.version>2.42.0</error-prone.version>
    <test.options/>
    <error-prone.options>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.*</error-prone.options>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.mcts</groupId>
        <artifactId>mcts-examples</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-rng-client-api</artifactId>
        <version>${commons-rng.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-rng-simple</artifactId>
        <version>${commons-rng.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>${jqwik.version}</version>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <!-- For the modules that run on Android. The usual refusal is Stream.toList, which came with level 34. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.28</version>
          <configuration>
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-33</artifactId>
              <version>0.10.0</version>
            </signature>
            <ignores>
              <!-- Android's compiler rewrites records. -->
              <ignore>java.lang.Record</ignore>
              <!-- It is there, but its methods take any signature, which the check cannot match. -->
              <ignore>java.lang.invoke.VarHandle</ignore>
            </ignores>
          </configuration>
          <executions>
            <execution>
              <phase>verify</phase>
              <goals>
                <goal>check</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>-Werror</arg>
            <!-- No processor claims the annotations of JSpecify or JUnit, and none should. -->
            <arg>-Xlint:all,-processing</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>${error-prone.version}</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${error-prone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <compilerArgs combine.children="append">
                <arg>${error-prone.options} -Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <!-- It touches far less memory than the default collector, and leaves the other cores to other modules. -->
          <argLine>-XX:+UseSerialGC ${test.options}</argLine>
          <environmentVariables>
            <ORT_DISABLE_TELEMETRY>1</ORT_DISABLE_TELEMETRY>
            <!-- So that no test, nor a program that it starts, touches the cluster key in the user's home. -->
            <XDG_CONFIG_HOME>${project.build.directory}/config</XDG_CONFIG_HOME>
          </environmentVariables>
          <properties>
            <configurationParameters>
              jqwik.reporting.onlyfailures=true
              jqwik.database=
              jqwik.seeds.whenfixed=ALLOW
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Both wait for verify, so that ./run, which only packages, starts sooner. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <!-- Units and defaults stand in the sentences, so @param and @return are not demanded. -->
          <doclint>all,-missing</doclint>
          <failOnWarnings>true</failOnWarnings>
          <bottom>Licensed under Apache-2.0.</bottom>
          <excludePackageNames>*.internal,*.internal.*</excludePackageNames>
          <quiet>true</quiet>
          <notimestamp>true</notimestamp>
          <detectOfflineLinks>false</detectOfflineLinks>
          <locale>en</locale>
          <additionalJOptions>
            <option>-J-XX:TieredStopAtLevel=1</option>
          </additionalJOptions>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Needs chromium, chromedriver and dot on the PATH. -->
      <id>browser</id>
      <modules>
        <module>browser-tests</module>
      </modules>
    </profile>
  </profiles>
</project>
