<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-games</artifactId>
  <packaging>pom</packaging>
  <name>Parlour catalogue games</name>

  <modules>
    <module>mahjong</module>
    <module>sokoban</module>
    <module>reversi</module>
    <module>solitaire</module>
    <module>nonogram</module>
    <module>sudoku</module>
  </modules>

  <!-- These games see what any outsider's game sees: the API, and nothing of the host. -->
  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
