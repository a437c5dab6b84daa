package parlour.host.media.svg;

import static parlour.host.media.svg.SvgSource.TEXTS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.host.base.text.Message;
import parlour.host.media.colour.ColourParser;
import parlour.host.media.svg.CssRules.Declaration;

/**
 * Rewrites an SVG tree into the plain form that jsvg draws right: styles become attributes, colours
 * become digits, and each {@code switch} is decided. It lists what cannot be drawn.
 */
final class SvgNormaliser {
  private static final int MAX_LISTED = 5;
  private static final int MAX_VALUE_LENGTH = 1000;
  private static final int MAX_VARIABLES = 500;
  private static final Set<String> COLOURS =
      Set.of("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color");
  private static final Set<String> NOT_DRAWN =
      Set.of("style", "metadata", "title", "desc", "script");
  private static final Set<String> UNSUPPORTED =
      Set.of(
          "foreignObject",
          "flowRoot",
          "hatch",
          "feConvolveMatrix",
          "feImage",
          "feMorphology",
          "feSpecularLighting",
          "feTile");
  private static final Pattern CSS_UNIT = Pattern.compile("(?<=\\d)(px|deg)");
  private static final Pattern PROPERTY = Pattern.compile("[a-z][a-z-]*+");
  private static final Pattern VARIABLE =
      Pattern.compile("var\\(\\s*+(--[-\\w]++)\\s*+(?:,((?:[^()]++|\\([^()]*+\\))*+))?\\)");
  private static final Pattern PAINT_SERVER =
      Pattern.compile("(?s)url\\(\\s*+[\"']?#([^\"')]++)[\"']?\\s*+\\)(.*+)");
  private static final Pattern WIDE_GAMUT = Pattern.compile("(?s)(color|(ok)?l(ab|ch))\\(.*+");

  private final CssRules rules = new CssRules();
  private final Set<String> ids = new HashSet<>();
  private final List<SvgElement> line = new ArrayList<>();
  private final Set<Message> omissions = new LinkedHashSet<>();

  /** The plain form of a tree. Each instance is used once. */
  SvgElement normalise(SvgElement root) {
    root.walk(
        element -> {
          ids.add(element.get("id"));
          if (element.name().equals("style")) {
            rules.add(element.allText(), selector -> omit("omitted.selector", selector));
          }
        });
    return normalise(root, Map.of());
  }

  private SvgElement normalise(SvgElement element, Map<String, String> inherited) {
    if (element.name().isEmpty()) {
      return element;
    }
    line.add(element);
    List<Declaration> styles = rules.cascade(line);
    Map<String, String> variables = variables(inherited, styles);
    Map<String, String> attributes = attributes(element, styles, variables);
    boolean isSwitch = element.name().equals("switch");
    List<SvgElement> children = new ArrayList<>();
    for (SvgElement child : element.children()) {
      if (NOT_DRAWN.contains(child.name()) || !passesConditions(child)) {
        continue;
      } else if (UNSUPPORTED.contains(child.name()) && !isSwitch) {
        // Inkscape leaves empty text frames behind.
        if (!child.name().equals("flowRoot") || !child.allText().isBlank()) {
          omit("omitted.element", child.name());
        }
      }
      if (!isSwitch || (children.isEmpty() && !UNSUPPORTED.contains(child.name()))) {
        children.add(normalise(child, variables));
      }
    }
    line.remove(line.size() - 1);
    return new SvgElement(isSwitch ? "g" : element.name(), attributes, children);
  }

  /** What the picture is drawn without, each as a clause. */
  List<Message> omissions() {
    return List.copyOf(omissions);
  }

  private Map<String, String> attributes(
      SvgElement element, List<Declaration> styles, Map<String, String> variables) {
    Map<String, String> attributes = new LinkedHashMap<>();
    Map<String, String> unreadable = new LinkedHashMap<>();
    List<Declaration> all = new ArrayList<>();
    element.attributes().forEach((name, value) -> all.add(new Declaration(name, value, false)));
    styles.stream().filter(style -> PROPERTY.matcher(style.property()).matches()).forEach(all::add);
    for (Declaration declaration : all) {
      String name = declaration.property();
      String value = substitute(declaration.value(), variables).strip();
      if (value.equals("inherit")) {
        attributes.remove(name);
      } else if (!COLOURS.contains(name)) {
        attributes.put(name, value);
      } else if (!attributes.containsKey(name) || !WIDE_GAMUT.matcher(value).matches()) {
        // Figma writes the designer's sRGB colour first, which is better than a clipped wide one.
        paint(value)
            .ifPresentOrElse(
                paint -> attributes.put(name, paint), () -> unreadable.put(name, value));
      }
    }
    unreadable.keySet().removeAll(attributes.keySet());
    unreadable.values().forEach(value -> omit("omitted.colour", value));
    attributes.keySet().removeAll(Set.of("style", "class", "xmlns"));
    attributes.computeIfPresent("transform", (name, list) -> CSS_UNIT.matcher(list).replaceAll(""));
    if (!attributes.getOrDefault("mix-blend-mode", "normal").equals("normal")) {
      omit("omitted.effect", "mix-blend-mode: " + attributes.get("mix-blend-mode"));
    }
    if (!attributes.getOrDefault("filter", "none").matches("(?s)|none|url.*+")) {
      omit("omitted.effect", "filter: " + attributes.get("filter"));
    }
    attributes.computeIfPresent("href", (name, address) -> link(element, address));
    return attributes;
  }

  private Optional<String> paint(String value) {
    Matcher server = PAINT_SERVER.matcher(value);
    if (server.matches()) {
      return Optional.of(
          ids.contains(server.group(1))
              ? "url(#" + server.group(1) + ")"
              : colour(server.group(2)).orElse("none"));
    }
    return colour(value);
  }

  private static Optional<String> colour(String value) {
    String text = value.split("icc-color", 2)[0].strip().toLowerCase(Locale.ROOT);
    return switch (text) {
      case "", "none" -> Optional.of("none");
      case "context-fill", "context-stroke" -> Optional.of(text);
      case "currentcolor" -> Optional.of("currentColor");
      default ->
          ColourParser.parse(text)
              .map(argb -> "#" + HexFormat.of().toHexDigits(Integer.rotateLeft(argb, 8)));
    };
  }

  private String link(SvgElement element, String address) {
    if (address.startsWith("data:image/svg") && !address.startsWith("data:image/svg+xml;base64,")) {
      omit("omitted.element", "image: svg+xml");
    } else if (address.startsWith("data:")) {
      return address.replaceAll("\\s++|%0[AaDd]", "");
    } else if (!address.startsWith("#") && !element.name().equals("a")) {
      omit("omitted.link", address);
    }
    return address;
  }

  private static boolean passesConditions(SvgElement element) {
    return !element.attributes().containsKey("requiredExtensions")
        && element.attributes().getOrDefault("systemLanguage", "en").contains("en");
  }

  private static Map<String, String> variables(
      Map<String, String> inherited, List<Declaration> styles) {
    List<Declaration> own =
        styles.stream().filter(style -> style.property().startsWith("--")).toList();
    if (own.isEmpty() || inherited.size() + own.size() > MAX_VARIABLES) {
      return inherited;
    }
    Map<String, String> variables = new HashMap<>(inherited);
    own.forEach(style -> variables.put(style.property(), style.value()));
    return variables;
  }

  // Bounded in rounds and length, since variables may refer to each other.
  private static String substitute(String value, Map<String, String> variables) {
    String text = value;
    for (int round = 0; round < 8 && text.length() < MAX_VALUE_LENGTH; round++) {
      Matcher use = VARIABLE.matcher(text);
      String found = use.find() ? variables.getOrDefault(use.group(1), use.group(2)) : null;
      if (found == null || found.length() > MAX_VALUE_LENGTH) {
        break;
      }
      text = text.substring(0, use.start()) + found + text.substring(use.end());
    }
    return text;
  }

  private void omit(String key, String what) {
    if (omissions.size() < MAX_LISTED) {
      omissions.add(TEXTS.message(key, what.length() > 60 ? what.substring(0, 60) + "…" : what));
    }
  }
}
