package parlour.host.runtime.local;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import parlour.api.Move;
import parlour.api.Spot;

/**
 * Turns one revision's states into JSON and back. Gson remembers every class that it has written,
 * so each revision has a codec of its own, which goes when the revision does.
 */
public final class StateCodec<S> {
  private final Class<S> type;
  private final Gson gson =
      new GsonBuilder()
          .registerTypeHierarchyAdapter(Move.class, new NotationAdapter<>(Move::parse).nullSafe())
          .registerTypeAdapter(Spot.class, new NotationAdapter<>(Spot::parse).nullSafe())
          .create();

  StateCodec(Class<S> type) {
    this.type = type;
  }

  /** The state as JSON. Two states are the same when these are equal. */
  public JsonElement write(S state) {
    return gson.toJsonTree(state, type);
  }

  /** The state as a save stores it, unless Gson cannot write it. The moves then stand in for it. */
  Optional<String> tryToWrite(S state) {
    try {
      return Optional.of(write(state).toString());
    } catch (RuntimeException | StackOverflowError unwritable) {
      return Optional.empty();
    }
  }

  /** Reads a state back, throwing whatever Gson or the state's constructor throws. */
  public S read(JsonElement json) {
    return Objects.requireNonNull(gson.fromJson(json, type), "the state is null");
  }

  /** Writes a value in its own notation. */
  private static final class NotationAdapter<T> extends TypeAdapter<T> {
    private final Function<String, T> parser;

    NotationAdapter(Function<String, T> parser) {
      this.parser = parser;
    }

    @Override
    public void write(JsonWriter out, T value) throws IOException {
      out.value(value.toString());
    }

    @Override
    public T read(JsonReader in) throws IOException {
      return parser.apply(in.nextString());
    }
  }
}
