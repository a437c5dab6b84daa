package parlour.host.plugins.loader;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import parlour.host.plugins.ThemeBundle;

/** A theme's files, read through its bundle. */
record InstalledTheme(Bundle bundle, String id, String version, String fingerprint, boolean shipped)
    implements ThemeBundle {

  @Override
  public List<String> entries() {
    try {
      return Stream.ofNullable(bundle.findEntries("/", null, true))
          .flatMap(found -> Collections.list(found).stream())
          .map(url -> url.getPath().substring(1) + (url.getRef() == null ? "" : "#" + url.getRef()))
          .filter(name -> !name.endsWith("/"))
          .sorted()
          .toList();
    } catch (IllegalStateException uninstalled) {
      return List.of();
    }
  }

  @Override
  public Optional<byte[]> read(String entry) {
    try {
      URL url = entry.isEmpty() || entry.endsWith("/") ? null : bundle.getEntry(entry);
      try (InputStream in = url == null ? null : url.openStream()) {
        return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
      }
    } catch (IOException | IllegalStateException uninstalled) {
      return Optional.empty();
    }
  }
}
