<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-shell</artifactId>
  <name>Parlour shell</name>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-stage</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../docs/pictures</directory>
        <targetPath>parlour/host/shell</targetPath>
        <includes>
          <include>icon.png</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
