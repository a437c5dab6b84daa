package parlour.host.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the packages are made from. {@code src/test/packages} tries the finished ones. */
class PackagingIT {
  private static final Path SOURCES = Path.of("src/package");
  private static final Pattern JDK_CLASS =
      Pattern.compile("(?<![a-z/]{2})((?:javax?|jdk)(?:/[a-z]+)+)/[A-Z]");

  @Test
  void theNoticesNameAllThatIsShipped() throws IOException {
    List<String> named =
        Pattern.compile("`([a-z.]+)`")
            .matcher(Files.readString(SOURCES.resolve("THIRD-PARTY.md")))
            .results()
            .map(match -> match.group(1).replace('.', '/') + "/")
            .toList();
    Set<String> unnamed = new TreeSet<>();
    for (Path jar : shippedJars()) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        zip.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.matches("(?!parlour/|META-INF/).*/.*\\.(class|otf|ttf|jar)"))
            .filter(name -> named.stream().noneMatch(name::startsWith))
            .forEach(name -> unnamed.add(name.substring(0, name.lastIndexOf('/'))));
      }
    }

    assertThat(unnamed).isEmpty();
  }

  @Test
  void theTrimmedRuntimeHasEveryPackageThatParlourUses() throws IOException {
    ModuleFinder jdk = ModuleFinder.ofSystem();
    List<String> roots =
        Files.readAllLines(SOURCES.resolve("modules")).stream()
            .filter(line -> jdk.find(line).isPresent())
            .toList();
    Set<String> available = new HashSet<>();
    Configuration.empty()
        .resolve(jdk, ModuleFinder.of(), roots)
        .modules()
        .forEach(module -> available.addAll(module.reference().descriptor().packages()));
    Set<String> used = new TreeSet<>();
    for (Path jar : shippedJars()) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (entry.getName().matches("parlour/.*\\.class")) {
            JDK_CLASS
                .matcher(new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1))
                .results()
                .forEach(match -> used.add(match.group(1).replace('/', '.')));
          }
        }
      }
    }

    assertThat(used).contains("java.net.http").isSubsetOf(available);
  }

  @Test
  void aCarriedArchiveIsUsedUntilACopyChangesTheDates(@TempDir Path product) throws IOException {
    Path script = Files.createDirectory(product.resolve("bin")).resolve("parlour");
    Files.copy(ProductRunner.FOLDER.resolve("bin/parlour"), script);
    Path java = Files.createDirectories(product.resolve("runtime/bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho \"$*\"\n").toFile().setExecutable(true);
    Files.createFile(
        Files.createDirectories(product.resolve("lib/archives")).resolve("command-7.aot"));

    assertThat(javaArguments(script, 7)).containsPattern("-XX:AOTCache=\\S+command-7.aot");
    assertThat(javaArguments(script, 8))
        .doesNotContain("AOTCache")
        .contains("ArchiveClassesAtExit");
  }

  private static String javaArguments(Path script, long date) throws IOException {
    Files.setLastModifiedTime(script, FileTime.fromMillis(1000 * date));
    ProcessBuilder command = new ProcessBuilder("sh", script.toString(), "list");
    command.environment().put("XDG_CACHE_HOME", script.resolveSibling("cache").toString());
    command.environment().remove("PARLOUR_NO_ARCHIVE");
    return new String(command.start().getInputStream().readAllBytes(), UTF_8);
  }

  private static List<Path> shippedJars() throws IOException {
    try (Stream<Path> files = Files.walk(ProductRunner.FOLDER)) {
      return files.filter(file -> file.toString().endsWith(".jar")).toList();
    }
  }
}
