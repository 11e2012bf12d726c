<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.battleship4j</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>battleship-api</artifactId>
  <name>battleship4j API</name>
  <description>The values and interfaces of battleship4j: rules, cells, fleets, games and views.</description>
</project>
