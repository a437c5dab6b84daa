package parlour.host.base.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** JSON files that people edit: any usual encoding, with comments and trailing commas. */
public final class JsonText {
  /** The largest file that is read, far above any real one. */
  public static final int MAX_BYTES = 4 << 20;

  private static final MessageBundle TEXTS = MessageBundle.beside(JsonText.class);
  private static final int MAX_DEPTH = 64;

  private JsonText() {}

  /**
   * Reads a file's content as a JSON object.
   *
   * @param name what to call the file in an error
   * @throws UserFacingException naming the line and column of the fault
   */
  public static JsonObject read(String name, byte[] content) {
    if (content.length > MAX_BYTES) {
      throw TEXTS.error("json.large", name, MAX_BYTES >> 20);
    }
    JsonReader reader =
        new JsonReader(new StringReader(withoutExtensions(EncodingGuesser.decode(content))));
    reader.setStrictness(Strictness.STRICT);
    reader.setNestingLimit(MAX_DEPTH);
    try {
      JsonElement value = JsonParser.parseReader(reader);
      if (reader.peek() == JsonToken.END_DOCUMENT && value instanceof JsonObject object) {
        return object;
      }
      throw TEXTS.error("json.no-object", name);
    } catch (IOException | JsonParseException e) {
      Matcher place = Pattern.compile("line (\\d+) column (\\d+)").matcher(reader.toString());
      throw place.find()
          ? TEXTS.error("json.syntax", name, place.group(1), place.group(2))
          : TEXTS.error("json.no-object", name);
    }
  }

  /** Writes a value for people to read: indented, in UTF-8. */
  public static byte[] write(JsonElement value) {
    return (new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(value)
            + "\n")
        .getBytes(UTF_8);
  }

  /** Blanks out comments, trailing commas and odd spaces, leaving all else on its own line. */
  private static String withoutExtensions(String json) {
    char[] text = json.replace("\r\n", "\n").replace('\r', '\n').toCharArray();
    int comma = -1;
    for (int at = 0; at < text.length; at++) {
      char c = text[at];
      if (c == '/' && at + 1 < text.length && (text[at + 1] == '/' || text[at + 1] == '*')) {
        at = blankComment(text, at);
      } else if (Character.isSpaceChar(c)
          || c == '\u001a'
          || Character.getType(c) == Character.FORMAT) {
        text[at] = ' ';
      } else if (!Character.isWhitespace(c)) {
        if (comma >= 0 && (c == '}' || c == ']')) {
          text[comma] = ' ';
        }
        comma = c == ',' ? at : -1;
        at = c == '"' ? endOfString(text, at) : at;
      }
    }
    return new String(text);
  }

  private static int blankComment(char[] text, int start) {
    boolean block = text[start + 1] == '*';
    int end = start + 2;
    while (end < text.length
        && !(block
            ? text[end] == '/' && text[end - 1] == '*' && end > start + 2
            : text[end] == '\n')) {
      end++;
    }
    for (int at = start; at <= end && at < text.length; at++) {
      text[at] = text[at] == '\n' ? '\n' : ' ';
    }
    return end;
  }

  private static int endOfString(char[] text, int start) {
    int at = start + 1;
    while (at < text.length && text[at] != '"') {
      at += text[at] == '\\' ? 2 : 1;
    }
    return at;
  }
}
