<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-authoring</artifactId>
  <name>Parlour authoring</name>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-art</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- bnd.bnd copies these into the bundle, so nothing else needs them. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.27.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.10</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- A new theme gets the schema, so that editors complete its keys. -->
      <resource>
        <directory>../../docs</directory>
        <includes>
          <include>theme.schema.json</include>
        </includes>
        <targetPath>parlour/host/authoring/service/starter</targetPath>
      </resource>
    </resources>
  </build>
</project>
