<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.battleship4j</groupId>
  <artifactId>battleship-parent</artifactId>
  <version>2.0.0</version>
  <packaging>pom</packaging>

  <name>battleship4j</name>
  <description>The rules of Battleship and its variants, as a library for the JVM.</description>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <!-- The inputs of a release; see docs/releasing.md. Any other build leaves them out of the installed POMs. -->
  <url>${release.url}</url>
  <scm child.scm.url.inherit.append.path="false" child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false">
    <url>${release.url}</url>
    <connection>scm:git:${release.git}</connection>
    <developerConnection>scm:git:${release.git}</developerConnection>
  </scm>
  <developers>
    <developer>
      <name>${release.maintainer}</name>
      <email>${release.email}</email>
    </developer>
  </developers>

  <modules>
    <module>battleship-api</module>
    <module>battleship-impl</module>
    <module>battleship-examples</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2026-12-31T00:00:00Z</project.build.outputTimestamp>

    <!-- The top folder, as a module sees it. -->
    <root.dir>${project.basedir}/..</root.dir>

    <immutables.version>2.12.2</immutables.version>
    <surefire.version>3.6.1</surefire.version>

    <!-- Immutables' annotations are an automatic module, and not every annotation has a processor. -->
    <javac.lint>-Xlint:all,-exports,-requires-automatic,-processing</javac.lint>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/target/generated-.*</errorprone>

    <!-- What the installed POMs do with the inputs of a release. -->
    <release.inputs>remove</release.inputs>
    <release.staging>${project.basedir}/../target/staging</release.staging>

    <!-- Limits for each module's test JVM. Raise them for a long run: -Dtest.heap=4g -Dtest.seconds=3600 -->
    <test.heap>1g</test.heap>
    <test.seconds>300</test.seconds>
    <test.forks>2</test.forks>
    <!-- Empty, so that an agent such as a coverage tool can set it. -->
    <argLine/>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- Needed only to compile: neither reaches a user of the library. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value-annotations</artifactId>
      <version>${immutables.version}</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>build-helper-maven-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-site-plugin</artifactId>
          <version>3.22.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <compilerArgs>
              <arg>${javac.lint}</arg>
              <arg>-Werror</arg>
            </compilerArgs>
            <annotationProcessorPaths>
              <path>
                <groupId>org.immutables</groupId>
                <artifactId>value</artifactId>
                <version>${immutables.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Most tests end before the optimising compiler has paid for itself, so its core goes to a second JVM. -->
            <argLine>@{argLine} -Xmx${test.heap} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError</argLine>
            <forkCount>${test.forks}</forkCount>
            <forkedProcessTimeoutInSeconds>${test.seconds}</forkedProcessTimeoutInSeconds>
            <systemPropertyVariables>
              <project.root>${root.dir}</project.root>
              <shared.dir>${root.dir}/../shared</shared.dir>
              <java.util.logging.config.file>${root.dir}/.mvn/test-logging.properties</java.util.logging.config.file>
              <org.slf4j.simpleLogger.defaultLogLevel>warn</org.slf4j.simpleLogger.defaultLogLevel>
              <jqwik.database/>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>@{argLine} -Xmx${test.heap} -XX:+UseParallelGC -XX:+ExitOnOutOfMemoryError</argLine>
            <forkedProcessTimeoutInSeconds>${test.seconds}</forkedProcessTimeoutInSeconds>
            <systemPropertyVariables>
              <project.root>${root.dir}</project.root>
              <shared.dir>${root.dir}/../shared</shared.dir>
              <java.util.logging.config.file>${root.dir}/.mvn/test-logging.properties</java.util.logging.config.file>
              <org.slf4j.simpleLogger.defaultLogLevel>warn</org.slf4j.simpleLogger.defaultLogLevel>
              <jqwik.database/>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <lineEndings>UNIX</lineEndings>
            <java>
              <includes>
                <include>src/**/*.java</include>
                <include>.ci/consumer/src/**/*.java</include>
              </includes>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- mvn -Plint: the formatter's check, Error Prone and NullAway. -->
    <profile>
      <id>lint</id>
      <build>
        <defaultGoal>test-compile</defaultGoal>
        <plugins>
          <plugin>
            <!-- Maven would take the classes of an ordinary build for up to date, and never lint their sources. -->
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <id>drop-unlinted-classes</id>
                <phase>initialize</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${project.build.directory}</directory>
                      <includes>
                        <include>classes/**</include>
                        <include>test-classes/**</include>
                        <include>generated-*/**</include>
                      </includes>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <!-- The last release that runs on JDK 17. -->
                  <version>2.42.0</version>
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
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.battleship4j -XepOpt:NullAway:TreatGeneratedAsUnannotated=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- Tests pass null on purpose. -->
                    <arg>${errorprone} -Xep:NullAway:OFF -XepCompilingTestOnlyCode</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The two library modules, which are the ones with a module-info.java. -->
    <profile>
      <id>library</id>
      <activation>
        <file>
          <exists>src/main/java/module-info.java</exists>
        </file>
      </activation>
      <build>
        <resources>
          <resource>
            <directory>src/main/resources</directory>
          </resource>
          <resource>
            <directory>..</directory>
            <includes>
              <include>LICENSE</include>
            </includes>
            <targetPath>META-INF</targetPath>
          </resource>
        </resources>
        <plugins>
          <plugin>
            <!-- A published POM stands alone: no parent, no build, no test dependencies. -->
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.8.0</version>
            <configuration>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <pomElements>
                <name>resolve</name>
                <description>resolve</description>
                <url>${release.inputs}</url>
                <scm>${release.inputs}</scm>
                <developers>${release.inputs}</developers>
              </pomElements>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>flatten</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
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
            <configuration>
              <doclint>all</doclint>
              <failOnWarnings>true</failOnWarnings>
              <quiet>true</quiet>
              <locale>en_US</locale>
              <detectOfflineLinks>false</detectOfflineLinks>
              <bottom>battleship4j, under the MIT licence</bottom>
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
          <plugin>
            <!--
              Fails on a JDK method that Android lacks at level 24, unless its compiler supplies it. The first signature
              knows what the compiler supplies, but is of level 26. The second finds what came with 25 and 26.
            -->
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <ignores>
                <!-- Android's compiler rewrites records, and supplies every newer method of the optionals. -->
                <ignore>java.lang.Record</ignore>
                <ignore>java.util.Optional*</ignore>
              </ignores>
            </configuration>
            <executions>
              <execution>
                <id>with-what-the-compiler-supplies</id>
                <phase>verify</phase>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <signature>
                    <groupId>com.toasttab.android</groupId>
                    <artifactId>gummy-bears-api-26</artifactId>
                    <version>0.12.0</version>
                  </signature>
                </configuration>
              </execution>
              <execution>
                <id>level-24</id>
                <phase>verify</phase>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <signature>
                    <groupId>net.sf.androidscents.signature</groupId>
                    <artifactId>android-api-level-24</artifactId>
                    <version>7.0_r2</version>
                  </signature>
                  <ignores combine.children="append">
                    <!-- The compiler supplies all that these gained with levels 25 and 26. -->
                    <ignore>java.lang.Long</ignore>
                    <ignore>java.lang.String</ignore>
                    <ignore>java.util.List</ignore>
                    <ignore>java.util.Map</ignore>
                    <ignore>java.util.Set</ignore>
                  </ignores>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Signs the library and lays it out in a local folder, which battleship-impl then zips. It uploads nothing. -->
    <profile>
      <id>release</id>
      <properties>
        <release.inputs>resolve</release.inputs>
        <altDeploymentRepository>staging::file:${release.staging}</altDeploymentRepository>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.6.2</version>
            <inherited>false</inherited>
            <executions>
              <execution>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireProperty>
                      <property>release.url</property>
                    </requireProperty>
                    <requireProperty>
                      <property>release.git</property>
                    </requireProperty>
                    <requireProperty>
                      <property>release.maintainer</property>
                    </requireProperty>
                    <requireProperty>
                      <property>release.email</property>
                    </requireProperty>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-deploy-plugin</artifactId>
            <inherited>false</inherited>
            <configuration>
              <skip>true</skip>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Pbrowsers test: the web game in real browsers, which takes minutes. -->
    <profile>
      <id>browsers</id>
      <properties>
        <test>*PageTest,*AccessibilityCheck,FirefoxCheck,TabsCheck</test>
        <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
        <test.seconds>900</test.seconds>
      </properties>
    </profile>

    <!-- These three are defined in battleship-impl. Here they only keep the ordinary tests out of the way. -->
    <profile>
      <id>bench</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
    </profile>
    <profile>
      <id>mutation</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
    </profile>
    <profile>
      <id>fuzz</id>
      <properties>
        <test>*Fuzzer</test>
        <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
        <test.seconds>3600</test.seconds>
        <test.forks>1</test.forks>
      </properties>
    </profile>
  </profiles>
</project>
