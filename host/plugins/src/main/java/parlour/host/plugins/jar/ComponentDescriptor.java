package parlour.host.plugins.jar;

import java.util.List;
import java.util.stream.Stream;
import parlour.api.GameModule;
import parlour.host.base.text.EncodingGuesser;

/** One Declarative Services component, as its XML declares it. */
record ComponentDescriptor(String name, String type, List<String> services, boolean immediate) {
  private static final String HEADER = "Service-Component";
  private static final int MAX_PATHS = 200;

  /** Every component that a bundle declares. */
  static List<ComponentDescriptor> allIn(BoundedJarFile file, ManifestHeaders headers) {
    List<String> paths =
        Stream.of(headers.value(HEADER).split(",", MAX_PATHS))
            .map(path -> path.replace("\"", "").strip())
            .toList();
    return file.files().stream()
        .filter(entry -> paths.stream().anyMatch(path -> matches(path, entry.getName())))
        .flatMap(
            entry ->
                XmlElement.read(entry.getName(), EncodingGuesser.decode(file.read(entry)))
                    .all("component"))
        .map(ComponentDescriptor::declaredBy)
        .toList();
  }

  boolean isGame() {
    return services.contains(GameModule.class.getName());
  }

  private static ComponentDescriptor declaredBy(XmlElement component) {
    List<String> services = component.all("provide").map(p -> p.attribute("interface")).toList();
    boolean immediate =
        Boolean.parseBoolean(component.attribute("immediate"))
            || (services.isEmpty() && component.attribute("factory").isEmpty());
    String type =
        component.all("implementation").map(each -> each.attribute("class")).findFirst().orElse("");
    return new ComponentDescriptor(component.attribute("name"), type, services, immediate);
  }

  /** Matches a path in which {@code *} stands for anything. */
  private static boolean matches(String path, String name) {
    String[] parts = (path.startsWith("/") ? path.substring(1) : path).split("\\*", -1);
    int at = 0;
    for (int i = 0; i < parts.length - 1 && at >= 0; i++) {
      int found = name.indexOf(parts[i], at);
      at = found < 0 || (i == 0 && found > 0) ? -1 : found + parts[i].length();
    }
    return parts.length == 1
        ? name.equals(parts[0])
        : at >= 0 && name.substring(at).endsWith(parts[parts.length - 1]);
  }
}
