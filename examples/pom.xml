<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-examples</artifactId>
  <packaging>pom</packaging>
  <name>Parlour examples</name>

  <modules>
    <module>lights-out</module>
    <module>minesweeper</module>
    <module>snake</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
