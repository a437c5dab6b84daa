package parlour.host.runtime.wire;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Gives Gson an adapter for a type and each of its subtypes. */
record SubtypeFactory(Class<?> base, Maker maker) implements TypeAdapterFactory {
  /** Makes the adapter for the type that was asked for. */
  interface Maker {
    TypeAdapter<?> make(Gson gson, TypeAdapterFactory factory, Type asked);
  }

  @Override
  @SuppressWarnings("unchecked") // The adapter is for the base type, and so for T.
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    return base.isAssignableFrom(type.getRawType())
        ? (TypeAdapter<T>) maker.make(gson, this, type.getType())
        : null;
  }
}
