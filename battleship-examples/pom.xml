<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.battleship4j</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>battleship-examples</artifactId>
  <packaging>pom</packaging>

  <name>battleship4j examples</name>
  <description>Programs built on the public API.</description>

  <modules>
    <module>short</module>
    <module>common</module>
    <module>campaign</module>
    <module>web</module>
    <module>command</module>
  </modules>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <root.dir>${project.basedir}/../..</root.dir>
    <jackson.version>2.23.0</jackson.version>
    <slf4j.version>2.0.20</slf4j.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.battleship4j</groupId>
      <artifactId>battleship-impl</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- mvn -Pjs -DskipTests package writes the npm package and target/play.html; verify also tests them. -->
    <profile>
      <id>js</id>
      <modules>
        <module>npm</module>
      </modules>
    </profile>
  </profiles>
</project>
