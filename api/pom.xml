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
          <!-- Fails on a change that would break a game written against any release. -->
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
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
                <id>against-1.0.0</id>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <oldVersion>
                    <file>
                      <path>${project.basedir}/released/parlour-api-1.0.0.jar</path>
                    </file>
                  </oldVersion>
                </configuration>
              </execution>
              <execution>
                <id>against-1.1.0</id>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <oldVersion>
                    <file>
                      <path>${project.basedir}/released/parlour-api-1.1.0.jar</path>
                    </file>
                  </oldVersion>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
