<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-runtime</artifactId>
  <name>Parlour game runtime</name>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-base</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
