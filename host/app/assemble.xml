<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays the product out in target/parlour. Maven defines a property for each dependency. -->
<project default="assemble">
  <macrodef name="place">
    <attribute name="jar"/>
    <attribute name="as"/>
    <sequential>
      <copy file="${@{jar}:jar}" tofile="${product}/@{as}.jar"/>
    </sequential>
  </macrodef>

  <target name="assemble">
    <!-- New files, not rewritten ones: a window that is open keeps reading the old. -->
    <delete dir="${product}"/>

    <place jar="parlour:parlour-launcher" as="lib/launcher"/>
    <place jar="org.apache.felix:org.apache.felix.framework" as="lib/felix"/>
    <restrict id="javafx">
      <path refid="maven.runtime.classpath"/>
      <name regex="javafx-[a-z]+-[0-9.]+-[a-z0-9-]+\.jar$"/>
    </restrict>
    <copy todir="${product}/lib/javafx" flatten="true">
      <restrict refid="javafx"/>
    </copy>
    <!-- Beside its jars, JavaFX loads these at once and unpacks nothing into the user's home. -->
    <unzip dest="${product}/lib/javafx">
      <restrict refid="javafx"/>
      <patternset includes="*.so,*.dylib,*.dll"/>
    </unzip>

    <place jar="org.osgi:org.osgi.util.function" as="bundles/osgi-function"/>
    <place jar="org.osgi:org.osgi.util.promise" as="bundles/osgi-promise"/>
    <place jar="org.osgi:org.osgi.service.component" as="bundles/osgi-component"/>
    <place jar="org.apache.felix:org.apache.felix.scr" as="bundles/felix-scr"/>
    <place jar="com.google.code.gson:gson" as="bundles/gson"/>
    <place jar="info.picocli:picocli" as="bundles/picocli"/>
    <place jar="parlour:parlour-api" as="bundles/parlour-api"/>
    <zip destfile="${product}/sdk/parlour-api-sources.jar" basedir="../../api/src/main/java"
        modificationtime="2026-01-01T00:00:00Z"/>
    <place jar="parlour:parlour-base" as="bundles/parlour-base"/>
    <place jar="parlour:parlour-runtime" as="bundles/parlour-runtime"/>
    <place jar="parlour:parlour-play" as="bundles/parlour-play"/>
    <place jar="parlour:parlour-plugins" as="bundles/parlour-plugins"/>
    <place jar="parlour:parlour-catalogue" as="bundles/parlour-catalogue"/>
    <place jar="parlour:parlour-media" as="bundles/parlour-media"/>
    <place jar="parlour:parlour-art" as="bundles/parlour-art"/>
    <place jar="parlour:parlour-authoring" as="bundles/parlour-authoring"/>
    <place jar="parlour:parlour-cli" as="bundles/parlour-cli"/>
    <place jar="parlour:parlour-worker" as="bundles/worker/parlour-worker"/>
    <place jar="parlour:parlour-stage" as="bundles/window/parlour-stage"/>
    <place jar="parlour:parlour-shell" as="bundles/window/parlour-shell"/>

    <place jar="parlour:parlour-2048" as="plugins/2048"/>
    <place jar="parlour:parlour-match3" as="plugins/match3"/>
    <place jar="parlour:parlour-tiletray" as="plugins/tiletray"/>
    <place jar="parlour:parlour-theme-daylight" as="plugins/daylight"/>
    <place jar="parlour:parlour-theme-midnight" as="plugins/midnight"/>
    <place jar="parlour:parlour-theme-meadow" as="plugins/meadow"/>
    <place jar="parlour:parlour-theme-ink" as="plugins/ink"/>
    <place jar="parlour:parlour-theme-contrast" as="plugins/contrast"/>

    <place jar="parlour:parlour-mahjong" as="catalogue/mahjong"/>
    <place jar="parlour:parlour-sokoban" as="catalogue/sokoban"/>
    <place jar="parlour:parlour-example-lights-out" as="catalogue/lights-out"/>
    <place jar="parlour:parlour-example-minesweeper" as="catalogue/minesweeper"/>
    <place jar="parlour:parlour-example-snake" as="catalogue/snake"/>
    <place jar="parlour:parlour-nonogram" as="catalogue/nonogram"/>
    <place jar="parlour:parlour-sudoku" as="catalogue/sudoku"/>
    <place jar="parlour:parlour-theme-arcade" as="catalogue/arcade"/>
    <place jar="parlour:parlour-theme-harbour" as="catalogue/harbour"/>
    <place jar="parlour:parlour-reversi" as="catalogue/reversi"/>
    <place jar="parlour:parlour-solitaire" as="catalogue/solitaire"/>
    <java fork="true" classname="parlour.host.catalogue.index.ShippedCatalogueBuilder" classpathref="maven.runtime.classpath"
        failonerror="true">
      <arg file="${product}"/>
    </java>

    <!-- Last, since the scripts take bin/parlour for the sign and the time of a finished build. -->
    <copy todir="${product}">
      <fileset dir="src/product"/>
    </copy>
    <chmod file="${product}/bin/parlour" perm="755"/>
  </target>
</project>
