<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>parlour</groupId>
  <artifactId>parlour</artifactId>
  <version>1.1.0</version>
  <packaging>pom</packaging>
  <name>Parlour</name>

  <modules>
    <module>api</module>
    <module>bundle-2048</module>
    <module>bundle-match3</module>
    <module>bundle-tiletray</module>
    <module>themes</module>
    <module>games</module>
    <module>examples</module>
    <module>host</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Unchanged sources give byte-identical jars, so a rebuild is not taken for an update. -->
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- A quick build compiles apart, so its classes never pass for checked ones. -->
    <classes.folder>unchecked-classes</classes.folder>
    <!-- Tests are short, so the quick compiler serves them best. What they log is kept in target/. -->
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Duser.language=en</argLine>
    <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
    <formatter.version>1.28.0</formatter.version>
    <javafx.version>21.0.12</javafx.version>
    <!-- Game states are records of arrays by design; they are compared as JSON. -->
    <errorprone>-Xplugin:ErrorProne -Xep:ArrayRecordComponent:OFF</errorprone>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>parlour</groupId>
        <artifactId>parlour-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>2.15.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <version>8.1.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <outputDirectory>${project.build.directory}/${classes.folder}</outputDirectory>
    <testOutputDirectory>${project.build.directory}/test-${classes.folder}</testOutputDirectory>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.4.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.0</version>
          <configuration>
            <!-- Joining strings by invokedynamic makes classes at run time, which slows the start. -->
            <compilerArgs>
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.5.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <archive>
              <addMavenDescriptor>false</addMavenDescriptor>
              <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
            </archive>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.4.0</version>
        <configuration>
          <!-- A module adds to these instructions, or replaces them, in its own bnd.bnd. -->
          <bnd><![CDATA[
            Bundle-Vendor: Parlour
            Import-Package: !org.jspecify.*, *
            -noextraheaders: true
            -noimportjava: true
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>bnd-process</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- No one version of the formatter runs on both Java 17 and 25. These two agree on our code. -->
    <profile>
      <id>newer-java</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>
    <!-- On unless -Dquick is given, as ./parlour does: a player's build needs no checks. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <classes.folder>classes</classes.folder>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>${formatter.version}</version>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>process-sources</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:rawtypes,unchecked,cast</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=parlour</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:rawtypes,unchecked,cast</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=parlour</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
