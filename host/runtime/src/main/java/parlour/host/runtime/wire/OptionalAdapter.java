package parlour.host.runtime.wire;

import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.util.Optional;

/** Writes an optional as an array of one value or none. */
final class OptionalAdapter<T> extends TypeAdapter<Optional<T>> {
  static final TypeAdapterFactory FACTORY =
      new SubtypeFactory(
          Optional.class,
          (gson, self, asked) ->
              new OptionalAdapter<>(
                  gson.getAdapter(
                      TypeToken.get(((ParameterizedType) asked).getActualTypeArguments()[0]))));

  private final TypeAdapter<T> content;

  private OptionalAdapter(TypeAdapter<T> content) {
    this.content = content;
  }

  @Override
  public void write(JsonWriter out, Optional<T> value) throws IOException {
    out.beginArray();
    if (value.isPresent()) {
      content.write(out, value.get());
    }
    out.endArray();
  }

  @Override
  public Optional<T> read(JsonReader in) throws IOException {
    in.beginArray();
    Optional<T> value = in.hasNext() ? Optional.of(content.read(in)) : Optional.empty();
    in.endArray();
    return value;
  }
}
