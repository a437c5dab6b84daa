<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-cli</artifactId>
  <name>Parlour commands</name>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-launcher</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.apache.felix</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-authoring</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-play</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-catalogue</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
