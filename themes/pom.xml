<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-themes</artifactId>
  <packaging>pom</packaging>
  <name>Parlour themes</name>

  <modules>
    <module>daylight</module>
    <module>midnight</module>
    <module>meadow</module>
    <module>ink</module>
    <module>contrast</module>
    <module>arcade</module>
    <module>harbour</module>
  </modules>

  <build>
    <!-- A theme's folder is its bundle, just as it is for an author who has no Maven. -->
    <resources>
      <resource>
        <directory>${project.basedir}</directory>
        <excludes>
          <exclude>pom.xml</exclude>
          <exclude>target/**</exclude>
          <exclude>.*/**</exclude>
          <exclude>*.iml</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <bnd><![CDATA[
            Bundle-SymbolicName: parlour.theme.${theme.id}
            Bundle-Vendor: Parlour
            -noextraheaders: true
            -resourceonly: true
          ]]></bnd>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <configuration>
              <java>
                <includes>
                  <include>Synthesiser.java</include>
                </includes>
              </java>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
