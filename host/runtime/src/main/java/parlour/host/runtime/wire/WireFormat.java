package parlour.host.runtime.wire;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import java.io.StringReader;
import java.lang.reflect.Type;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Option;
import parlour.api.Spot;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.ReplyLimits;

/**
 * Writes and reads the API's values as JSON. Reading goes through each type's own constructor and
 * the {@link ReplyLimits}, so the text may come from anywhere.
 *
 * <p>A scene is written as its changes from the scene before. So one instance writes, and one other
 * reads, the same values in the same order, each on one thread at a time.
 */
public final class WireFormat {
  /** Room for the deepest look that the limits allow, at four levels of JSON to each of its own. */
  private static final int MAX_NESTING = 5 * ReplyLimits.MAX_DEPTH;

  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

  private final SceneAdapter scenes = new SceneAdapter();
  private final Gson gson =
      new GsonBuilder()
          .disableJdkUnsafe()
          .disableHtmlEscaping()
          .registerTypeAdapterFactory(scenes)
          .registerTypeAdapterFactory(TextAdapter.FACTORY)
          .registerTypeAdapterFactory(OptionalAdapter.FACTORY)
          .registerTypeAdapterFactory(SubtypeAdapter.ofSealed(Look.class))
          .registerTypeAdapterFactory(SubtypeAdapter.ofSealed(Option.class))
          .registerTypeAdapterFactory(SubtypeAdapter.ofSealed(Failure.class))
          .registerTypeAdapterFactory(SubtypeAdapter.ofAnyClass(Request.class))
          .registerTypeAdapterFactory(SubtypeAdapter.ofAnyClass(GameJob.class))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(Move.class, String.class, Move::toString, Move::parse))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(Spot.class, String.class, Spot::toString, Spot::parse))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(Mode.class, ModeData.class, ModeData::of, ModeData::toMode))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(
                  Duration.class, Long.class, Duration::toNanos, Duration::ofNanos))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(
                  LocalDate.class, Long.class, LocalDate::toEpochDay, LocalDate::ofEpochDay))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(
                  OptionalInt.class,
                  int[].class,
                  value -> value.stream().toArray(),
                  array -> IntStream.of(array).findFirst()))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(
                  OptionalLong.class,
                  long[].class,
                  value -> value.stream().toArray(),
                  array -> LongStream.of(array).findFirst()))
          .registerTypeAdapterFactory(
              ConvertingAdapter.of(
                  Message.class, String[].class, WireFormat::inEachLanguage, WireFormat::toMessage))
          .create();

  /** Writes a value. */
  public String write(Object value, Type type) {
    return gson.toJson(value, type);
  }

  /** Writes the next scene whole, since what was written last will not be read. */
  public void forgetLastScene() {
    scenes.forget();
  }

  /**
   * Reads a value that a game's process may have made up.
   *
   * @throws RuntimeException if it is not of that type, or not within the limits
   */
  public Object read(String json, Type type) {
    JsonReader reader = new JsonReader(new StringReader(json));
    reader.setStrictness(Strictness.STRICT);
    reader.setNestingLimit(MAX_NESTING);
    scenes.startReply();
    return new ReplyLimits().<Object>check(gson.fromJson(reader, TypeToken.get(type)));
  }

  /** Reads a request, which comes from the host and so has no limits. */
  public Request<?> readRequest(String json) {
    return gson.fromJson(json, Request.class);
  }

  /** A game's text without the control characters that could drive a terminal. */
  public static String printable(String text) {
    return CONTROL_CHARACTERS.matcher(text).replaceAll("");
  }

  private static String[] inEachLanguage(Message message) {
    return Stream.of(Language.values()).map(message::in).toArray(String[]::new);
  }

  private static Message toMessage(String[] texts) {
    Map<String, String> byLanguage = new HashMap<>();
    Iterator<String> each = new ReplyLimits().check(List.of(texts)).iterator();
    for (Language language : Language.values()) {
      byLanguage.put(language.code(), printable(each.next()));
    }
    return Message.translated(byLanguage);
  }
}
