<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-art</artifactId>
  <name>Parlour art</name>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-plugins</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-media</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- bnd.bnd copies its font files into the bundle, so nothing else needs it. -->
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
