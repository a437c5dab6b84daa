package parlour.host.media.svg;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * An element of an SVG file, or a run of text. Immutable.
 *
 * @param name its local name; empty for text
 * @param attributes by local name, so that {@code xlink:href} is {@code href}
 */
record SvgElement(
    String name, Map<String, String> attributes, List<SvgElement> children, String text) {

  SvgElement(String name, Map<String, String> attributes, List<SvgElement> children) {
    this(name, attributes, children, "");
  }

  static SvgElement ofText(String text) {
    return new SvgElement("", Map.of(), List.of(), text);
  }

  /** An attribute's value, or the empty string. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** A copy with some attributes set. */
  SvgElement with(Map<String, String> changes) {
    Map<String, String> all = new LinkedHashMap<>(attributes);
    all.putAll(changes);
    return new SvgElement(name, all, children, text);
  }

  /** Visits this element and all within it, in the file's order. */
  void walk(Consumer<SvgElement> visitor) {
    visitor.accept(this);
    children.forEach(child -> child.walk(visitor));
  }

  /** All the text within it. */
  String allText() {
    StringBuilder all = new StringBuilder();
    walk(element -> all.append(element.text));
    return all.toString();
  }

  /** The elements from this one down to the one with this id; none if there is no such id. */
  List<SvgElement> pathTo(String id) {
    if (get("id").equals(id)) {
      return new ArrayList<>(List.of(this));
    }
    for (SvgElement child : children) {
      List<SvgElement> path = child.pathTo(id);
      if (!path.isEmpty()) {
        path.add(0, this);
        return path;
      }
    }
    return List.of();
  }

  void writeTo(XMLStreamWriter out) throws XMLStreamException {
    if (name.isEmpty()) {
      out.writeCharacters(text);
      return;
    }
    out.writeStartElement(name);
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      out.writeAttribute(attribute.getKey(), attribute.getValue());
    }
    for (SvgElement child : children) {
      child.writeTo(out);
    }
    out.writeEndElement();
  }
}
