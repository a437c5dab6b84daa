package parlour.host.core.plugin.loader;

import java.nio.file.Path;
import parlour.host.core.plugin.store.Find;
import parlour.host.core.plugin.store.Jar;

/**
 * A revision that could be the one in use.
 *
 * @param find the file on whose account it is installed
 * @param isKept whether that file holds something else by now, so that only the copy is left
 */
record Contender(Jar jar, Find find, boolean isKept) {
  String sha256() {
    return jar.sha256();
  }

  boolean shipped() {
    return find.shipped();
  }

  Path file() {
    return isKept ? jar.copy() : find.file();
  }
}
