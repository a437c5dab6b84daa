<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-api</artifactId>
  <name>Parlour API</name>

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
          <!-- Fails on a change that would break a game written against the last release. -->
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${project.basedir}/released/parlour-api-1.0.0.jar</path>
                </file>
              </oldVersion>
              <newVersion>
                <file>
                  <path>${project.build.directory}/${project.build.finalName}.jar</path>
                </file>
              </newVersion>
              <parameter>
                <onlyModified>true</onlyModified>
                <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
                <ignoreMissingNewVersion>false</ignoreMissingNewVersion>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
