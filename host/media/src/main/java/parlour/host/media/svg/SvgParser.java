package parlour.host.media.svg;

import static parlour.host.media.svg.SvgSource.TEXTS;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.media.MediaLimits;

/** Reads an SVG or SVGZ file into a tree, leaving out what drawing programs keep for themselves. */
final class SvgParser {
  private static final Set<String> NAMESPACES =
      Set.of(
          "",
          "http://www.w3.org/2000/svg",
          "http://www.w3.org/1999/xlink",
          XMLConstants.XML_NS_URI);
  private static final Set<String> WITH_TEXT =
      Set.of("style", "text", "tspan", "textPath", "a", "flowPara", "flowSpan");

  private SvgParser() {}

  static SvgElement parse(byte[] file) {
    String xml = EncodingGuesser.decode(unpacked(file)).strip();
    try {
      XMLStreamReader reader = factory().createXMLStreamReader(new StringReader(xml));
      while (!reader.isStartElement()) {
        reader.next();
      }
      if (!reader.getLocalName().equals("svg")) {
        throw TEXTS.error("not-svg");
      }
      return element(reader, namespace(reader.getNamespaceURI()), 0);
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      throw TEXTS.error("syntax", Math.max(1, line));
    }
  }

  private static byte[] unpacked(byte[] file) {
    int limit = MediaLimits.SVG_MB << 20;
    byte[] xml = file;
    if (SvgSource.isPacked(file)) {
      try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
        xml = in.readNBytes(limit + 1);
      } catch (IOException damaged) {
        throw TEXTS.error("packed.damaged");
      }
    }
    if (xml.length > limit) {
      throw TEXTS.error("limit.size", MediaLimits.SVG_MB);
    }
    return xml;
  }

  private static SvgElement element(XMLStreamReader reader, String own, int depth)
      throws XMLStreamException {
    if (depth > MediaLimits.SVG_DEPTH) {
      throw TEXTS.error("limit.depth", MediaLimits.SVG_DEPTH);
    }
    String name = reader.getLocalName();
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      if (NAMESPACES.contains(namespace(reader.getAttributeNamespace(i)))) {
        attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
      }
    }
    List<SvgElement> children = new ArrayList<>();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        String namespace = namespace(reader.getNamespaceURI());
        SvgElement child = element(reader, own, depth + 1);
        if (namespace.equals(own) || NAMESPACES.contains(namespace)) {
          children.add(child);
        }
      } else if (reader.isCharacters() && WITH_TEXT.contains(name)) {
        children.add(SvgElement.ofText(reader.getText()));
      }
    }
    return new SvgElement(name, attributes, children);
  }

  private static String namespace(@Nullable String address) {
    return Objects.requireNonNullElse(address, "");
  }

  // Illustrator declares entities in the file itself, so those are read; nothing outside it is.
  static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.IS_COALESCING, true);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty(
        "http://www.oracle.com/xml/jaxp/properties/totalEntitySizeLimit", "1000000");
    return factory;
  }
}
