<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-base</artifactId>
  <name>Parlour base</name>

  <dependencies>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <version>2.5.2</version>
    </dependency>
  </dependencies>
</project>
