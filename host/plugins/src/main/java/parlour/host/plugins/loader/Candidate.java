package parlour.host.plugins.loader;

import java.nio.file.Path;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/**
 * A revision that could be the one in use.
 *
 * @param find the file on whose account it is installed
 * @param isKept whether that file holds something else by now, so that only the copy is left
 */
record Candidate(StoredJar jar, ScannedFile find, boolean isKept) {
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
