<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-themes</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-theme-daylight</artifactId>
  <name>Daylight</name>
  <description>Fruit and sweets on a sunny morning</description>

  <properties>
    <theme.id>daylight</theme.id>
  </properties>
</project>
