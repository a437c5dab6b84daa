package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A top-level type of the host can be found by its simple name, and an export has a user. */
class NamesIT {
  /** Its name is that of a released command. */
  private static final String ALIAS = "parlour/host/core/catalogue/index/Indexer.class";

  private static final Pattern PACKAGE = Pattern.compile("(?:^|,)(parlour\\.host[\\w.]+)");

  @Test
  void noTwoTypesOfTheHostOrTheApiShareAName() throws IOException {
    List<String> names = new ArrayList<>(hostTypes());
    names.addAll(simpleNames(entriesOf(productJars("parlour-api"))));

    assertThat(names).hasSizeGreaterThan(400).doesNotHaveDuplicates();
  }

  @Test
  void noTypeOfTheHostShadowsOneOfTheJdkOrJavaFx() throws IOException {
    Set<String> exported =
        ModuleLayer.boot().modules().stream()
            .flatMap(module -> module.getPackages().stream().filter(module::isExported))
            .filter(name -> name.startsWith("java."))
            .collect(Collectors.toSet());
    List<String> theirs =
        new ArrayList<>(
            entriesOf(productJars("javafx-.*")).stream()
                .filter(entry -> entry.startsWith("javafx/"))
                .toList());
    try (Stream<Path> files =
        Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      files
          .filter(file -> file.getNameCount() > 3)
          .map(file -> file.subpath(2, file.getNameCount()))
          .filter(file -> exported.contains(file.getParent().toString().replace('/', '.')))
          .forEach(file -> theirs.add(file.toString()));
    }
    Set<String> ours = Set.copyOf(hostTypes());

    assertThat(simpleNames(theirs)).contains("Clock", "TableView");
    assertThat(
            theirs.stream()
                .filter(
                    entry -> ours.containsAll(simpleNames(List.of(entry))) && isPublicType(entry)))
        .isEmpty();
  }

  @Test
  void eachBundleExportsOnlyWhatAnotherImports() throws IOException {
    Set<String> exports = new TreeSet<>();
    Set<String> imports = new TreeSet<>();
    for (File jar : productJars("parlour-[a-z]+")) {
      try (JarFile bundle = new JarFile(jar)) {
        Attributes headers = bundle.getManifest().getMainAttributes();
        exports.addAll(hostPackagesIn(headers.getValue("Export-Package")));
        imports.addAll(hostPackagesIn(headers.getValue("Import-Package")));
      }
    }

    assertThat(exports).contains("parlour.host.runtime").isSubsetOf(imports);
  }

  private static List<String> hostPackagesIn(String header) {
    String withoutAttributes = String.valueOf(header).replaceAll("\"[^\"]*\"", "");
    return PACKAGE.matcher(withoutAttributes).results().map(found -> found.group(1)).toList();
  }

  private static boolean isPublicType(String entry) {
    try {
      String name = entry.replace(".class", "").replace('/', '.');
      return isTopLevelType(entry)
          && Modifier.isPublic(
              Class.forName(name, false, NamesIT.class.getClassLoader()).getModifiers());
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  private static List<String> hostTypes() throws IOException {
    return simpleNames(
        entriesOf(productJars("parlour-[a-z]+|launcher")).stream()
            .filter(entry -> entry.startsWith("parlour/host/") && !entry.equals(ALIAS))
            .toList());
  }

  private static List<String> simpleNames(List<String> entries) {
    return entries.stream()
        .filter(NamesIT::isTopLevelType)
        .map(entry -> entry.substring(entry.lastIndexOf('/') + 1).replace(".class", ""))
        .toList();
  }

  private static boolean isTopLevelType(String entry) {
    return entry.endsWith(".class") && !entry.contains("$") && !entry.endsWith("-info.class");
  }

  private static List<File> productJars(String name) throws IOException {
    try (Stream<Path> files = Files.walk(ProductRunner.FOLDER)) {
      return files
          .map(Path::toFile)
          .filter(file -> file.getName().matches("(" + name + ")\\.jar"))
          .toList();
    }
  }

  private static List<String> entriesOf(List<File> jars) throws IOException {
    List<String> entries = new ArrayList<>();
    for (File jar : jars) {
      try (JarFile file = new JarFile(jar)) {
        file.stream().forEach(entry -> entries.add(entry.getName()));
      }
    }
    return entries;
  }
}
