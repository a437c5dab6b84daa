package parlour.host.cli.check;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds a game's use of JDK packages that the packaged product's runtime may lack. */
final class JdkModuleChecker {
  /** The modules that are promised to games, with the two that java.desktop brings along. */
  private static final Set<String> PROMISED =
      Set.of(
          "java.base",
          "java.logging",
          "java.xml",
          "java.desktop",
          "java.datatransfer",
          "java.prefs");

  /** A type's name as a class file has it: the whole of a constant, or part of a descriptor. */
  private static final Pattern TYPE_NAME =
      Pattern.compile("(?:^|L)((?:java|javax|jdk|com/sun)(?:/[a-z][a-z0-9]*+)++)/[A-Z]");

  private JdkModuleChecker() {}

  /**
   * Checks the game's own classes. A library that is packed into the jar is left out, since many,
   * like Gson, use {@code java.sql} only where they find it.
   *
   * @param componentFolder the component's package; classes that share its first two names count
   */
  static List<Violations.Violation> check(Path jar, String componentFolder) throws IOException {
    String own = componentFolder.replaceFirst("^((?:[^/]+/){0,2}).*", "$1");
    Violations violations = new Violations();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (name.startsWith(own) && name.endsWith(".class")) {
          try (DataInputStream in =
              new DataInputStream(new BufferedInputStream(zip.getInputStream(entry)))) {
            for (String used : packagesUsed(in)) {
              if (isUnpromised(used)) {
                violations.add(ViolationKind.JDK_MODULE, used);
              }
            }
          }
        }
      }
    }
    return violations.all();
  }

  private static boolean isUnpromised(String name) {
    // Only the JDK has packages under java, so that much is known even where the module is absent.
    return ModuleLayer.boot().modules().stream()
        .filter(module -> module.getPackages().contains(name))
        .findAny()
        .map(module -> !PROMISED.contains(module.getName()))
        .orElse(name.startsWith("java."));
  }

  /**
   * Reads the constant pool, whose entries have the sizes in section 4.4 of the JVM's
   * specification.
   */
  private static Set<String> packagesUsed(DataInputStream classFile) throws IOException {
    Set<String> packages = new TreeSet<>();
    classFile.skipNBytes(8);
    for (int left = classFile.readUnsignedShort() - 1; left > 0; left--) {
      switch (classFile.readUnsignedByte()) {
        case 1 ->
            TYPE_NAME
                .matcher(classFile.readUTF())
                .results()
                .forEach(type -> packages.add(type.group(1).replace('/', '.')));
        case 5, 6 -> {
          classFile.skipNBytes(8);
          left--;
        }
        case 7, 8, 16, 19, 20 -> classFile.skipNBytes(2);
        case 15 -> classFile.skipNBytes(3);
        default -> classFile.skipNBytes(4);
      }
    }
    return packages;
  }
}
