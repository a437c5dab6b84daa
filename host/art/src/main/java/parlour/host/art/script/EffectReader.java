package parlour.host.art.script;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.script.SpriteEffect.KeyframeTrack;
import parlour.host.art.script.SpriteEffect.Particles;
import parlour.host.art.script.SpriteEffect.Stagger;
import parlour.host.art.script.SpriteEffect.StaggerAxis;

/** Reads one effect. */
final class EffectReader {
  private static final int MAX_PARTICLES = 100;
  private static final int MAX_DISTANCE = 10_000;
  private static final int MAX_SCALE = 100;
  private static final int MAX_KEYFRAMES = 64;
  private static final List<String> KEYS =
      List.of(
          "millis",
          "millisPerUnit",
          "delay",
          "swapAt",
          "easing",
          "stagger",
          "x",
          "y",
          "scale",
          "scaleX",
          "scaleY",
          "rotate",
          "opacity",
          "particles",
          "sound",
          "linger");

  private EffectReader() {}

  /** The effect, or none if it has a fault: half an effect could leave a sprite out of sight. */
  static Optional<SpriteEffect> read(JsonCursor cursor) {
    if (!cursor.isPresent()) {
      return Optional.empty();
    }
    int faultsBefore = cursor.faults().count();
    Function<String, JsonCursor> fields = cursor.fields(KEYS);
    SpriteEffect effect =
        new SpriteEffect(
            millis(fields.apply("millis"), 150),
            millis(fields.apply("millisPerUnit"), 0),
            millis(fields.apply("delay"), 0),
            fields.apply("swapAt").number(0, 1).orElse(0.0),
            fields.apply("easing").choice(Easing.class).orElse(Easing.OUT),
            given(fields.apply("stagger")).map(EffectReader::stagger),
            tracks(fields),
            given(fields.apply("particles")).map(EffectReader::particles),
            fields.apply("sound").choice(SoundRole.class),
            fields.apply("linger").truth().orElse(false));
    return cursor.faults().count() == faultsBefore ? Optional.of(effect) : Optional.empty();
  }

  private static Optional<JsonCursor> given(JsonCursor cursor) {
    return Optional.of(cursor).filter(JsonCursor::isPresent);
  }

  private static double millis(JsonCursor cursor, double otherwise) {
    return cursor.number(0, SpriteEffect.MAX_MILLIS).orElse(otherwise);
  }

  private static Stagger stagger(JsonCursor cursor) {
    Function<String, JsonCursor> fields = cursor.fields(List.of("by", "millis"));
    return new Stagger(
        fields.apply("by").choice(StaggerAxis.class).orElse(StaggerAxis.ORDER),
        millis(fields.apply("millis"), 20));
  }

  private static Particles particles(JsonCursor cursor) {
    Function<String, JsonCursor> fields = cursor.fields(List.of("count", "spread"));
    return new Particles(
        fields.apply("count").number(0, MAX_PARTICLES).orElse(6.0).intValue(),
        fields.apply("spread").number(0, MAX_DISTANCE).orElse(1.0));
  }

  private static Map<KeyframeTrack, Keyframes> tracks(Function<String, JsonCursor> fields) {
    Map<KeyframeTrack, Keyframes> tracks = new EnumMap<>(KeyframeTrack.class);
    for (KeyframeTrack track : KeyframeTrack.values()) {
      Optional<Keyframes> keyframes =
          switch (track) {
            case X, Y, ROTATE ->
                keyframes(fields.apply(JsonCursor.word(track)), -MAX_DISTANCE, MAX_DISTANCE);
            case SCALE -> keyframes(fields.apply("scale"), 0, MAX_SCALE);
            case SCALE_X -> keyframes(fields.apply("scaleX"), -MAX_SCALE, MAX_SCALE);
            case SCALE_Y -> keyframes(fields.apply("scaleY"), -MAX_SCALE, MAX_SCALE);
            case OPACITY -> keyframes(fields.apply("opacity"), 0, 1);
          };
      keyframes.ifPresent(found -> tracks.put(track, found));
    }
    return tracks;
  }

  /** A list of numbers, or one number that holds throughout. */
  private static Optional<Keyframes> keyframes(JsonCursor cursor, int min, int max) {
    List<Double> values =
        cursor.items(MAX_KEYFRAMES).stream()
            .map(item -> item.number(min, max).orElse(0.0))
            .toList();
    if (values.isEmpty() && cursor.isPresent()) {
      cursor.fault(ScriptReader.TEXTS.message("keyframes"));
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(new Keyframes(values));
  }
}
