package parlour.sokoban;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.Text;

/** Finds the boards, titles and authors in an {@code .slc} file, which is XML. */
final class SlcReader {
  private final List<PackLevel> levels = new ArrayList<>();
  private final List<String> rows = new ArrayList<>();
  private PackLevel level = PackLevel.of("", 1);
  private String title = "";
  private String author = "";

  private SlcReader() {}

  static boolean accepts(String text) {
    return text.stripLeading().startsWith("<") && text.contains("<Level");
  }

  /**
   * The levels up to the end of the file, or up to a fault in its XML, which stands as the last.
   */
  static Pack read(String text) {
    // XML allows nothing before its declaration, but people leave empty lines there.
    String xml = text.stripLeading();
    int skipped =
        (int) text.chars().limit(text.length() - xml.length()).filter(c -> c == '\n').count();
    return new SlcReader().read(xml, skipped);
  }

  private Pack read(String text, int skippedLines) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
      while (xml.hasNext()) {
        int event = xml.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
          start(xml, skippedLines + xml.getLocation().getLineNumber());
        } else if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals("Level")) {
          levels.add(
              PackLevel.of(String.join("\n", rows), level.line())
                  .withTitle(level.title())
                  .withAuthor(level.author()));
        }
      }
    } catch (XMLStreamException e) {
      int line =
          skippedLines + Math.max(1, e.getLocation() == null ? 1 : e.getLocation().getLineNumber());
      levels.add(PackLevel.of("", line).withProblem(Text.of("level.xml")));
    }
    return new Pack(levels, title, author);
  }

  private void start(XMLStreamReader xml, int line) throws XMLStreamException {
    switch (xml.getLocalName()) {
      case "Title" -> title = title.isEmpty() ? xml.getElementText().strip() : title;
      case "LevelCollection" -> author = attribute(xml, "Copyright");
      case "Level" -> {
        rows.clear();
        level =
            PackLevel.of("", line)
                .withTitle(attribute(xml, "Id"))
                .withAuthor(attribute(xml, "Copyright"));
      }
      case "L" -> rows.add(xml.getElementText());
      default -> {}
    }
  }

  private static String attribute(XMLStreamReader xml, String name) {
    String value = xml.getAttributeValue(null, name);
    return value == null ? "" : value.strip();
  }
}
