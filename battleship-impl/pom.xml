<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.battleship4j</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>battleship-impl</artifactId>
  <name>battleship4j engine</name>
  <description>The Battleship rules engine, with notation, analysis, bots and fair play.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.battleship4j</groupId>
      <artifactId>battleship-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Gives ArchUnit somewhere to log, so that it does not warn of having nowhere. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
