<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by ../package: gives the product in ${work} the JavaFX of ${javafx.platform}, and zips it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
    <relativePath>../../../../../pom.xml</relativePath>
  </parent>

  <artifactId>parlour-zip</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
  </dependencies>

  <build>
    <directory>${work}/maven</directory>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <configuration>
          <target>
            <restrict id="javafx">
              <path refid="maven.runtime.classpath"/>
              <name regex="-${javafx.platform}\.jar$"/>
            </restrict>
            <fail message="Maven found no JavaFX for ${javafx.platform}">
              <condition>
                <resourcecount refid="javafx" when="ne" count="3"/>
              </condition>
            </fail>
            <delete dir="${work}/parlour/lib/javafx"/>
            <copy todir="${work}/parlour/lib/javafx" flatten="true">
              <restrict refid="javafx"/>
            </copy>
            <unzip dest="${work}/parlour/lib/javafx">
              <restrict refid="javafx"/>
              <patternset includes="*.so,*.dylib,*.dll"/>
            </unzip>
            <delete file="${zip}"/>
            <zip destfile="${zip}">
              <zipfileset dir="${work}" includes="parlour/**" excludes="parlour/bin/parlour"/>
              <zipfileset dir="${work}" includes="parlour/bin/parlour" filemode="755"/>
            </zip>
          </target>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
