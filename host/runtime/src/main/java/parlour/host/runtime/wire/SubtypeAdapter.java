package parlour.host.runtime.wire;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a value of an interface under the name of its class: <code>{"Piece":{"kind":2}}</code>.
 */
final class SubtypeAdapter extends TypeAdapter<Object> {
  private final Function<Class<?>, String> nameOf;
  private final Function<String, Class<?>> classOf;
  private final Function<Class<?>, TypeAdapter<?>> adapterOf;
  private final Map<String, TypeAdapter<?>> adapters = new HashMap<>();

  private SubtypeAdapter(
      Function<Class<?>, String> nameOf,
      Function<String, Class<?>> classOf,
      Gson gson,
      TypeAdapterFactory self) {
    this.nameOf = nameOf;
    this.classOf = classOf;
    this.adapterOf = type -> gson.getDelegateAdapter(self, TypeToken.get(type));
  }

  /** For a sealed interface, of which only the permitted classes can be read. */
  static TypeAdapterFactory ofSealed(Class<?> sealed) {
    Function<String, Class<?>> permitted =
        name ->
            Stream.of(sealed.getPermittedSubclasses())
                .filter(type -> type.getSimpleName().equals(name))
                .findAny()
                .orElseThrow(
                    () -> new JsonParseException("No such kind of " + sealed.getSimpleName()));
    return new SubtypeFactory(
        sealed,
        (gson, self, asked) -> new SubtypeAdapter(Class::getSimpleName, permitted, gson, self));
  }

  /** For what only the host sends. No reply has such a type, so a game can name no class. */
  static TypeAdapterFactory ofAnyClass(Class<?> base) {
    return new SubtypeFactory(
        base,
        (gson, self, asked) ->
            new SubtypeAdapter(Class::getName, name -> load(name).asSubclass(base), gson, self));
  }

  @Override
  @SuppressWarnings("unchecked") // The adapter is that of the value's own class.
  public void write(JsonWriter out, Object value) throws IOException {
    String name = nameOf.apply(value.getClass());
    out.beginObject().name(name);
    ((TypeAdapter<Object>)
            adapters.computeIfAbsent(name, unseen -> adapterOf.apply(value.getClass())))
        .write(out, value);
    out.endObject();
  }

  @Override
  public Object read(JsonReader in) throws IOException {
    in.beginObject();
    Object value = adapters.computeIfAbsent(in.nextName(), classOf.andThen(adapterOf)).read(in);
    in.endObject();
    return value;
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new JsonParseException(e);
    }
  }
}
