<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-host</artifactId>
  <packaging>pom</packaging>
  <name>Parlour host</name>

  <modules>
    <module>launcher</module>
    <module>base</module>
    <module>runtime</module>
    <module>worker</module>
    <module>play</module>
    <module>plugins</module>
    <module>catalogue</module>
    <module>media</module>
    <module>art</module>
    <module>authoring</module>
    <module>stage</module>
    <module>cli</module>
    <module>shell</module>
    <module>app</module>
    <module>window-tests</module>
    <module>exam</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <version>8.0.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
