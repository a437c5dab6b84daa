package parlour.host.core.plugin.jar;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;

/** The OSGi headers of a manifest. */
record Headers(Attributes attributes) {
  private static final int LONGEST_SHOWN = 120;

  boolean has(String header) {
    return !value(header).isEmpty();
  }

  /** A header as one short line that is safe to show; empty if it only points to a translation. */
  String line(String header) {
    String line = value(header).replaceAll("[\\p{Cc}\\p{Cf}]", "");
    return line.startsWith("%") ? "" : line.substring(0, Math.min(line.length(), LONGEST_SHOWN));
  }

  /** The names in a list such as {@code a;b;version="[1,2)",c}, without their parameters. */
  List<String> names(String header) {
    List<String> names = new ArrayList<>();
    String value = value(header) + ",";
    boolean quoted = false;
    for (int start = 0, at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      quoted ^= c == '"';
      if (!quoted && (c == ',' || c == ';')) {
        String part = value.substring(start, at).replace("\"", "").strip();
        if (!part.isEmpty() && !part.contains("=")) {
          names.add(part);
        }
        start = at + 1;
      }
    }
    return names;
  }

  String value(String header) {
    return Objects.requireNonNullElse(attributes.getValue(header), "").strip();
  }
}
