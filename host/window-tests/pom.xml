<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour-host</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>parlour-window-tests</artifactId>
  <name>Parlour window tests</name>

  <properties>
    <bnd.skip>true</bnd.skip>
    <product>${project.basedir}/../app/target/parlour</product>
  </properties>

  <dependencies>
    <!-- The tests boot the assembled product, and see its bundles only through the window. -->
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-app</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-core</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>org.osgi</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
      <version>17.0.10</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- Monocle stands in for the display. Felix exports JavaFX only from the module path. -->
          <argLine>
            --module-path "${product}/lib/javafx" --add-modules javafx.controls
            --patch-module "javafx.graphics=${org.testfx:openjfx-monocle:jar}"
            --add-exports javafx.graphics/com.sun.javafx.application=ALL-UNNAMED
            --add-opens javafx.graphics/com.sun.glass.ui=ALL-UNNAMED
            --add-opens java.base/java.net=ALL-UNNAMED
            -Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw
            -Dtestfx.robot=glass -Djava.awt.headless=true -Duser.language=en
            -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
          </argLine>
          <systemPropertyVariables>
            <parlour.product>${product}</parlour.product>
            <parlour.scratch>${project.build.directory}</parlour.scratch>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
