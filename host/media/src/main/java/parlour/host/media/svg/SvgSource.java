package parlour.host.media.svg;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** The content of an SVG file, or of one element of it, in the plain form that jsvg draws. */
public final class SvgSource {
  static final MessageBundle TEXTS = MessageBundle.beside(SvgSource.class);

  private static final Pattern REFERENCE = Pattern.compile("^#(.++)|url\\([\"']?#([^\"')]++)");
  private static final Set<String> HIDING = Set.of("id", "display", "visibility");

  private final SvgElement root;
  private final List<Message> omissions;

  private SvgSource(SvgElement root, List<Message> omissions) {
    this.root = root;
    this.omissions = omissions;
  }

  /**
   * Reads an SVG or SVGZ file. Nothing outside it is fetched.
   *
   * @throws UserFacingException with a clause that says why it cannot be read
   */
  public static SvgSource read(byte[] file) {
    SvgNormaliser normaliser = new SvgNormaliser();
    return new SvgSource(
        JsvgWorkarounds.apply(normaliser.normalise(SvgParser.parse(file))), normaliser.omissions());
  }

  /** Whether a file is compressed with gzip. */
  public static boolean isPacked(byte[] file) {
    return file.length > 2 && file[0] == 0x1F && file[1] == (byte) 0x8B;
  }

  /** The features that it uses and that cannot be drawn, each as a clause with its cure. */
  public List<Message> omissions() {
    return omissions;
  }

  /** Whether it says {@code preserveAspectRatio="none"}. */
  public boolean stretches() {
    return root.get("preserveAspectRatio").equals("none");
  }

  /** Whether it has an element with this id. */
  public boolean has(String id) {
    return !root.pathTo(id).isEmpty();
  }

  /**
   * One element alone, where it lies on the page, with what it inherits and refers to. A {@code
   * symbol} becomes the page.
   *
   * @throws UserFacingException if there is no such id
   */
  public SvgSource element(String id) {
    List<SvgElement> path = root.pathTo(id);
    if (path.isEmpty()) {
      throw TEXTS.error("no-element", id);
    }
    SvgElement part = path.get(path.size() - 1);
    SvgElement page = part.name().equals("symbol") ? part : root;
    part = part.name().equals("symbol") ? new SvgElement("g", Map.of(), part.children()) : part;
    for (int at = path.size() - 2; at > 0; at--) {
      part = new SvgElement("g", shown(path.get(at)), List.of(part));
    }
    Map<String, String> attributes = shown(root);
    attributes.putAll(shown(page));
    attributes.remove("preserveAspectRatio");
    SvgElement definitions = new SvgElement("defs", Map.of(), referredToBy(part));
    return new SvgSource(new SvgElement("svg", attributes, List.of(definitions, part)), omissions);
  }

  /** Its XML, for jsvg. */
  public XMLEventReader events() throws XMLStreamException {
    StringWriter xml = new StringWriter();
    XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(xml);
    root.writeTo(out);
    out.close();
    return SvgParser.factory().createXMLEventReader(new StringReader(xml.toString()));
  }

  /** About how many characters its XML has. */
  public long length() {
    long[] sum = {0};
    root.walk(
        element -> element.attributes().values().forEach(value -> sum[0] += 16 + value.length()));
    return sum[0];
  }

  /** Sprite files often hide the layer, or the whole page, that holds their parts. */
  private static Map<String, String> shown(SvgElement element) {
    Map<String, String> attributes = new LinkedHashMap<>(element.attributes());
    attributes.keySet().removeAll(HIDING);
    return attributes;
  }

  /** The elements outside a part that it needs, however indirectly. */
  private List<SvgElement> referredToBy(SvgElement part) {
    Map<String, SvgElement> byId = new HashMap<>();
    root.walk(element -> byId.putIfAbsent(element.get("id"), element));
    Set<String> included = new HashSet<>(Set.of(""));
    Deque<String> wanted = new ArrayDeque<>();
    List<SvgElement> needed = new ArrayList<>();
    collect(part, included, wanted);
    while (!wanted.isEmpty()) {
      SvgElement element = byId.get(wanted.pop());
      if (element != null && !included.contains(element.get("id"))) {
        needed.add(0, element);
        collect(element, included, wanted);
      }
    }
    return needed;
  }

  private static void collect(SvgElement tree, Set<String> included, Deque<String> wanted) {
    tree.walk(
        element -> {
          included.add(element.get("id"));
          for (String value : element.attributes().values()) {
            Matcher reference = REFERENCE.matcher(value);
            if (value.indexOf('#') >= 0 && reference.find()) {
              wanted.add(reference.group(reference.group(1) == null ? 2 : 1));
            }
          }
        });
  }
}
