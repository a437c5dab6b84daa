package parlour.host.art.image;

import static parlour.host.art.image.ImageFormat.TEXTS;

import java.io.StringReader;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import parlour.host.art.design.ThemeLimits;
import parlour.host.base.text.EncodingGuesser;

/**
 * The well-formed XML of an SVG file.
 *
 * @param stretches whether it says {@code preserveAspectRatio="none"}
 * @param outsideLink the first address outside the file that it would draw from
 */
record SvgSource(String xml, boolean stretches, Optional<String> outsideLink) {
  static SvgSource read(byte[] file) {
    if (file.length > ThemeLimits.SVG_MB << 20) {
      throw TEXTS.error("limit.svg", ThemeLimits.SVG_MB);
    }
    String xml = EncodingGuesser.decode(file).strip();
    try {
      XMLStreamReader reader = parsers().createXMLStreamReader(new StringReader(xml));
      if (!nextElement(reader) || !reader.getLocalName().equals("svg")) {
        throw TEXTS.error("format.unknown");
      }
      boolean stretches = "none".equals(reader.getAttributeValue(null, "preserveAspectRatio"));
      Optional<String> link = Optional.empty();
      while (nextElement(reader)) {
        link = link.or(() -> outsideLink(reader));
      }
      return new SvgSource(xml, stretches, link);
    } catch (XMLStreamException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
      throw TEXTS.error("svg.syntax", Math.max(1, line));
    }
  }

  XMLEventReader events() throws XMLStreamException {
    return parsers().createXMLEventReader(new StringReader(xml));
  }

  private static boolean nextElement(XMLStreamReader reader) throws XMLStreamException {
    while (reader.hasNext()) {
      if (reader.next() == XMLStreamConstants.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  private static Optional<String> outsideLink(XMLStreamReader element) {
    return Optional.ofNullable(element.getAttributeValue(null, "href"))
        .map(String::strip)
        .filter(address -> !address.startsWith("#") && !address.startsWith("data:"))
        .filter(address -> !element.getLocalName().equals("a"));
  }

  // Illustrator declares entities in the file itself, so those are read; nothing outside it is.
  private static XMLInputFactory parsers() {
    XMLInputFactory parsers = XMLInputFactory.newDefaultFactory();
    parsers.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    parsers.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
    parsers.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    parsers.setProperty(
        "http://www.oracle.com/xml/jaxp/properties/totalEntitySizeLimit", "1000000");
    return parsers;
  }
}
