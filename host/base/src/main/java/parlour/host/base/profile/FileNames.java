package parlour.host.base.profile;

import java.io.File;
import java.util.regex.Pattern;

/** Turns ids into names that every system accepts for a file or a folder. */
public final class FileNames {
  private static final Pattern WINDOWS_DEVICE =
      Pattern.compile("(?is)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

  private FileNames() {}

  /** Whether Windows takes this name, with any extension, for a device. */
  static boolean isReservedOnWindows(String name) {
    return WINDOWS_DEVICE.matcher(name).matches();
  }

  /**
   * The name to store something under on this system. It is {@code name}, unless this is Windows
   * and reserves it; then an underscore, which no id has, goes before it.
   */
  public static String onThisSystem(String name) {
    return File.separatorChar == '\\' && isReservedOnWindows(name) ? "_" + name : name;
  }
}
