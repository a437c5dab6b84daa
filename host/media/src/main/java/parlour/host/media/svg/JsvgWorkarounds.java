package parlour.host.media.svg;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Replaces what drawing programs write and jsvg draws wrong with an equivalent that it draws. */
final class JsvgWorkarounds {
  private static final int MAX_TEMPLATES = 8;
  private static final List<String> BOX = List.of("x", "y", "width", "height");
  private static final Pattern ENLARGEMENT =
      Pattern.compile("(scale|matrix)\\(\\s*+([^\\s,)]++)[\\s,]*+([^\\s,)]*+)");

  /** Ends the id of what holds the content of a symbol, a pattern or a clip path. */
  private static final String CONTENT = "--parlour-content";

  private final Map<String, SvgElement> byId = new HashMap<>();
  private final Set<String> evenOddClips = new HashSet<>();

  private JsvgWorkarounds() {}

  /** The equivalent of a tree whose styles are attributes. It grows by a fixed factor at most. */
  static SvgElement apply(SvgElement root) {
    JsvgWorkarounds workarounds = new JsvgWorkarounds();
    root.walk(element -> workarounds.byId.putIfAbsent("#" + element.get("id"), element));
    workarounds.byId.remove("#");
    workarounds.byId.forEach(
        (id, element) -> {
          if (element.name().equals("clipPath")
              && Stream.concat(Stream.of(element), element.children().stream())
                  .anyMatch(shape -> shape.get("clip-rule").equals("evenodd"))) {
            workarounds.evenOddClips.add(id);
          }
        });
    return workarounds.rewrite(root);
  }

  private SvgElement rewrite(SvgElement element) {
    if (element.name().isEmpty()) {
      return element;
    }
    Map<String, String> attributes = new LinkedHashMap<>(element.attributes());
    String clip = element.get("clip-path").replaceAll("^url\\([\"']?|[\"']?\\)$", "");
    if (evenOddClips.contains(clip) && !attributes.containsKey("mask")) {
      attributes.remove("clip-path");
      attributes.put("mask", "url(" + clip + CONTENT + ")");
    }
    List<SvgElement> children = element.children().stream().map(this::rewrite).toList();
    SvgElement target = byId.get(element.get("href"));
    if (element.name().equals("use") && target != null && target.name().equals("symbol")) {
      return instanceOf(target, attributes);
    } else if (element.name().equals("pattern") && attributes.remove("href") != null) {
      children = inherit(element, attributes, children);
    }
    if (evenOddClips.contains("#" + element.get("id"))) {
      return new SvgElement("defs", Map.of(), List.of(element, maskOf(element)));
    }
    if (element.name().matches("symbol|pattern") && !element.get("id").isEmpty()) {
      children = List.of(new SvgElement("g", Map.of("id", element.get("id") + CONTENT), children));
    }
    SvgElement rewritten = new SvgElement(element.name(), attributes, children);
    return element.name().equals("pattern") ? sharpened(rewritten) : rewritten;
  }

  /** jsvg fills the holes of a clip path, but not those of a mask. */
  private static SvgElement maskOf(SvgElement clip) {
    Map<String, String> solid = Map.of("fill", "#fff", "fill-rule", "evenodd", "stroke", "none");
    List<SvgElement> shapes = clip.children().stream().map(shape -> shape.with(solid)).toList();
    return new SvgElement(
        "mask",
        Map.of(
            "id",
            clip.get("id") + CONTENT,
            "mask-type",
            "alpha",
            "maskContentUnits",
            clip.attributes().getOrDefault("clipPathUnits", "userSpaceOnUse")),
        List.of(new SvgElement("g", Map.of("transform", clip.get("transform")), shapes)));
  }

  /** jsvg paints a tile and only then enlarges it, so the enlargement is moved into the tile. */
  private static SvgElement sharpened(SvgElement pattern) {
    Matcher enlargement = ENLARGEMENT.matcher(pattern.get("patternTransform"));
    if (!enlargement.find() || !pattern.get("patternUnits").equals("userSpaceOnUse")) {
      return pattern;
    }
    try {
      double first = Double.parseDouble(enlargement.group(2));
      double scale =
          enlargement.group(1).equals("scale")
              ? Math.abs(first)
              : Math.hypot(first, Double.parseDouble(enlargement.group(3)));
      Map<String, String> changes = new HashMap<>();
      for (String name : BOX) {
        changes.put(
            name, "" + scale * Double.parseDouble(pattern.attributes().getOrDefault(name, "0")));
      }
      changes.put(
          "patternTransform", pattern.get("patternTransform") + " scale(" + 1 / scale + ")");
      String within = pattern.get("viewBox").isEmpty() ? "scale(" + scale + ")" : "";
      SvgElement content = new SvgElement("g", Map.of("transform", within), pattern.children());
      return scale > 1
          ? new SvgElement("pattern", pattern.with(changes).attributes(), List.of(content))
          : pattern;
    } catch (NumberFormatException withUnits) {
      return pattern;
    }
  }

  /** jsvg loses a symbol whose view box does not start at 0, as none of Illustrator's do. */
  private static SvgElement instanceOf(SvgElement symbol, Map<String, String> use) {
    Map<String, String> viewport = new LinkedHashMap<>(symbol.attributes());
    viewport.keySet().removeAll(Set.of("id", "display"));
    for (String name : BOX) {
      if (use.containsKey(name)) {
        viewport.put(name, use.remove(name));
      }
    }
    use.remove("href");
    return new SvgElement("g", use, List.of(new SvgElement("svg", viewport, contentOf(symbol))));
  }

  /** Takes a pattern's attributes and content from its templates, as Inkscape's all need. */
  private List<SvgElement> inherit(
      SvgElement pattern, Map<String, String> attributes, List<SvgElement> own) {
    List<SvgElement> children = own;
    SvgElement template = byId.get(pattern.get("href"));
    for (int step = 0;
        step < MAX_TEMPLATES && template != null && template.name().equals("pattern");
        step++) {
      template.attributes().forEach(attributes::putIfAbsent);
      children =
          children.isEmpty() && !template.children().isEmpty() ? contentOf(template) : children;
      template = byId.get(template.get("href"));
    }
    attributes.remove("href");
    return children;
  }

  private static List<SvgElement> contentOf(SvgElement element) {
    return List.of(
        new SvgElement("use", Map.of("href", "#" + element.get("id") + CONTENT), List.of()));
  }
}
