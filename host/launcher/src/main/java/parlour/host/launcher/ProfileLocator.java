package parlour.host.launcher;

import java.nio.file.Path;
import java.util.Map;

/** Finds the profile. */
final class ProfileLocator {
  private ProfileLocator() {}

  /** {@code PARLOUR_HOME}, or the folder where the system keeps a program's data for its user. */
  static Path locate(Map<String, String> environment, String system) {
    Path home = folder(environment, "HOME", Path.of(System.getProperty("user.home", "")));
    Path usual;
    if (system.startsWith("Windows")) {
      usual = folder(environment, "APPDATA", home.resolve("AppData/Roaming")).resolve("Parlour");
    } else if (system.startsWith("Mac")) {
      usual = home.resolve("Library/Application Support/Parlour");
    } else {
      // The XDG specification says to ignore a relative path.
      Path data = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
      usual = (data.isAbsolute() ? data : home.resolve(".local/share")).resolve("parlour");
    }
    return folder(environment, "PARLOUR_HOME", usual).toAbsolutePath().normalize();
  }

  private static Path folder(Map<String, String> environment, String variable, Path otherwise) {
    String value = environment.getOrDefault(variable, "");
    return value.isBlank() ? otherwise : Path.of(value);
  }
}
