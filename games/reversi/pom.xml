<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-games</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-reversi</artifactId>
  <name>Reversi</name>
</project>
