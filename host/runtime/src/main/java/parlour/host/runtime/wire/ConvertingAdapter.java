package parlour.host.runtime.wire;

import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.function.Function;

/** Writes a value as another that Gson already knows, such as a move as its notation. */
final class ConvertingAdapter<T, D> extends TypeAdapter<T> {
  private final TypeAdapter<D> data;
  private final Function<T, D> toData;
  private final Function<D, T> fromData;

  private ConvertingAdapter(TypeAdapter<D> data, Function<T, D> toData, Function<D, T> fromData) {
    this.data = data;
    this.toData = toData;
    this.fromData = fromData;
  }

  static <T, D> TypeAdapterFactory of(
      Class<T> type, Class<D> dataType, Function<T, D> toData, Function<D, T> fromData) {
    return new SubtypeFactory(
        type,
        (gson, factory, asked) ->
            new ConvertingAdapter<>(gson.getAdapter(dataType), toData, fromData));
  }

  @Override
  public void write(JsonWriter out, T value) throws IOException {
    data.write(out, toData.apply(value));
  }

  @Override
  public T read(JsonReader in) throws IOException {
    return fromData.apply(data.read(in));
  }
}
