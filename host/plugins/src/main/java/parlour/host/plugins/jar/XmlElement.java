package parlour.host.plugins.jar;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * An XML element, without namespaces or text: all that component descriptors and catalogues need.
 * The reader refuses a DTD, so no entity is ever expanded or fetched.
 */
public record XmlElement(String name, Map<String, String> attributes, List<XmlElement> children) {
  private static final MessageBundle TEXTS = MessageBundle.beside(XmlElement.class);
  private static final int MAX_DEPTH = 32;

  /**
   * Reads a document, and gives its root.
   *
   * @param source what to call it in a refusal
   * @throws UserFacingException naming the line of the fault
   */
  public static XmlElement read(String source, String text) {
    if (text.contains("<!DOCTYPE")) {
      throw TEXTS.error("xml.dtd", source);
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text.strip()));
      reader.nextTag();
      return read(reader, 0);
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      throw TEXTS.error("xml.syntax", source, Math.max(1, line));
    }
  }

  private static XmlElement read(XMLStreamReader reader, int depth) throws XMLStreamException {
    if (depth > MAX_DEPTH) {
      throw new XMLStreamException("Nested too deeply", reader.getLocation());
    }
    String name = reader.getLocalName();
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i).strip());
    }
    List<XmlElement> children = new ArrayList<>();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        children.add(read(reader, depth + 1));
      }
    }
    return new XmlElement(name, Map.copyOf(attributes), List.copyOf(children));
  }

  /** An attribute's value, or the empty string. */
  public String attribute(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** This element and all below it that have this name, in document order. */
  public Stream<XmlElement> all(String wanted) {
    return name.equals(wanted) ? Stream.of(this) : children.stream().flatMap(c -> c.all(wanted));
  }
}
