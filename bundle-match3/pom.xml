<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-match3</artifactId>
  <name>Match-3</name>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
