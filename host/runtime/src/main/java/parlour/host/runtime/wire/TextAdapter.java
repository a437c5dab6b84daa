package parlour.host.runtime.wire;

import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Look;
import parlour.api.Text;

/**
 * Writes a text as an array of its key and its arguments. An argument is a string, a number for an
 * int, an array of one number for a long, an array for a text, or an object for a look.
 */
final class TextAdapter extends TypeAdapter<Text> {
  static final TypeAdapterFactory FACTORY =
      new SubtypeFactory(
          Text.class, (gson, self, asked) -> new TextAdapter(gson.getAdapter(Look.class)));

  private final TypeAdapter<Look> looks;

  private TextAdapter(TypeAdapter<Look> looks) {
    this.looks = looks;
  }

  @Override
  public void write(JsonWriter out, Text text) throws IOException {
    out.beginArray().value(text.key());
    for (Object argument : text.arguments()) {
      if (argument instanceof Text inner) {
        write(out, inner);
      } else if (argument instanceof Look look) {
        looks.write(out, look);
      } else if (argument instanceof Integer number) {
        out.value(number);
      } else if (argument instanceof Long number) {
        out.beginArray().value(number).endArray();
      } else {
        out.value(argument.toString());
      }
    }
    out.endArray();
  }

  @Override
  public Text read(JsonReader in) throws IOException {
    return (Text) readArray(in);
  }

  private Object readArray(JsonReader in) throws IOException {
    in.beginArray();
    Object value =
        in.peek() == JsonToken.NUMBER
            ? in.nextLong()
            : new Text(in.nextString(), readArguments(in));
    in.endArray();
    return value;
  }

  private List<Object> readArguments(JsonReader in) throws IOException {
    List<Object> arguments = new ArrayList<>();
    while (in.hasNext()) {
      arguments.add(
          switch (in.peek()) {
            case BEGIN_ARRAY -> readArray(in);
            case BEGIN_OBJECT -> looks.read(in);
            case NUMBER -> in.nextInt();
            default -> in.nextString();
          });
    }
    return arguments;
  }
}
