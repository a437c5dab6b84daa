package parlour.host.plugins.jar;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;

/** The OSGi headers of a manifest. */
public record ManifestHeaders(Attributes attributes) {
  private static final int MAX_SHOWN_LENGTH = 2_000;

  /** A stranger's words as one line, without marks that could disguise what stands around it. */
  public static String oneLine(String text) {
    String line = text.replaceAll("\\R", " ").replaceAll("[\\p{Cc}\\p{Cf}]", "");
    return line.substring(0, Math.min(line.length(), MAX_SHOWN_LENGTH));
  }

  /** The names in a list such as {@code a;b;version="[1,2)",c}, each with its parameters. */
  public Map<String, Map<String, String>> clauses(String header) {
    Map<String, Map<String, String>> clauses = new LinkedHashMap<>();
    Map<String, String> parameters = new HashMap<>();
    String value = value(header) + ",";
    boolean quoted = false;
    for (int start = 0, at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      quoted ^= c == '"';
      if (!quoted && (c == ',' || c == ';')) {
        String[] part = value.substring(start, at).replace("\"", "").split("=", 2);
        if (part.length == 2) {
          parameters.put(part[0].strip(), part[1].strip());
        } else if (!part[0].isBlank()) {
          clauses.put(part[0].strip(), parameters);
        }
        parameters = c == ',' ? new HashMap<>() : parameters;
        start = at + 1;
      }
    }
    return clauses;
  }

  List<String> names(String header) {
    return List.copyOf(clauses(header).keySet());
  }

  boolean has(String header) {
    return !value(header).isEmpty();
  }

  /** A header to show; empty if it only points to a translation. */
  String line(String header) {
    return value(header).startsWith("%") ? "" : oneLine(value(header));
  }

  String value(String header) {
    return Objects.requireNonNullElse(attributes.getValue(header), "").strip();
  }
}
