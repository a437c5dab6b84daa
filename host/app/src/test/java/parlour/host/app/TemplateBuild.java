package parlour.host.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Builds the project that {@code parlour new game} wrote, in a tenth of the time that Maven takes.
 */
final class TemplateBuild {
  private static final String COMPONENT =
      """
      <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="mygame.MyGame">
        <service><provide interface="parlour.api.GameModule"/></service>
        <implementation class="mygame.MyGame"/>
      </scr:component>
      """;

  private TemplateBuild() {}

  /** Compiles the project once, and writes its jar in this version to {@code target/}. */
  static Path build(Path project, String version) throws IOException {
    Path classes = project.resolve("target/classes");
    if (!Files.exists(classes)) {
      Stream<String> sources = files(project.resolve("src/main/java")).stream().map(Path::toString);
      String[] arguments =
          Stream.concat(
                  Stream.of("-proc:none", "--release", "17", "-d", classes.toString()), sources)
              .toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    }
    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "games." + project.getFileName());
    headers.putValue("Bundle-Version", version);
    headers.putValue("Import-Package", "parlour.api;version=\"[1.0,2)\"");
    headers.putValue("Service-Component", "OSGI-INF/game.xml");
    Path jar = project.resolve("target/" + project.getFileName() + ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      out.putNextEntry(new JarEntry("OSGI-INF/game.xml"));
      out.write(COMPONENT.getBytes(UTF_8));
      for (Path root : List.of(classes, project.resolve("src/main/resources"))) {
        for (Path file : files(root)) {
          out.putNextEntry(new JarEntry(root.relativize(file).toString().replace('\\', '/')));
          Files.copy(file, out);
        }
      }
    }
    return jar;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
