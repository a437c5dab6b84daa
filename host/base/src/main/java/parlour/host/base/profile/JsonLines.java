package parlour.host.base.profile;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.Optional;

/** Reads the lines that Parlour itself stores. Any fault is a {@link RuntimeException}. */
public final class JsonLines {
  private JsonLines() {}

  /** One line that holds one whole object. */
  public static JsonObject parse(String line) {
    JsonReader reader = new JsonReader(new StringReader(line));
    reader.setStrictness(Strictness.STRICT);
    try {
      JsonObject object = JsonParser.parseReader(reader).getAsJsonObject();
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw new JsonParseException("More follows the object");
      }
      return object;
    } catch (IOException e) {
      throw new JsonParseException(e);
    }
  }

  /** A value that must be there, as text. */
  public static String text(JsonObject json, String key) {
    return optionalText(json, key).orElseThrow(() -> new JsonParseException("No " + key));
  }

  /** A value that may be left out, as text. */
  public static Optional<String> optionalText(JsonObject json, String key) {
    return json.get(key) instanceof JsonPrimitive value
        ? Optional.of(value.getAsString())
        : Optional.empty();
  }

  /** A whole number that must be there. */
  public static long number(JsonObject json, String key) {
    return Long.parseLong(text(json, key));
  }
}
