<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.battleship4j</groupId>
    <artifactId>battleship-examples</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>battleship-common</artifactId>
  <name>battleship4j common parts</name>
  <description>What the larger examples share: languages, the catalogue of variants, and derived seeds.</description>

  <dependencies>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
    </dependency>
  </dependencies>
</project>
