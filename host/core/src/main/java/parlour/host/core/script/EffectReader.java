package parlour.host.core.script;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.core.script.Effect.Axis;
import parlour.host.core.script.Effect.Particles;
import parlour.host.core.script.Effect.Stagger;
import parlour.host.core.script.Effect.Track;

/** Reads one effect. */
final class EffectReader {
  private static final int MOST_PARTICLES = 100;
  private static final int FARTHEST = 10_000;
  private static final int LARGEST = 100;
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
  static Optional<Effect> read(Fields fields) {
    int faultsBefore = fields.faultCount();
    fields.allowOnly(KEYS);
    Effect effect =
        new Effect(
            millis(fields, "millis", 150),
            millis(fields, "millisPerUnit", 0),
            millis(fields, "delay", 0),
            fields.number("swapAt", 0, 1).orElse(0),
            fields.choice("easing", Easing.class).orElse(Easing.OUT),
            fields.object("stagger").map(EffectReader::stagger),
            tracks(fields),
            fields.object("particles").map(EffectReader::particles),
            fields.choice("sound", Sound.class),
            fields.toggle("linger"));
    return fields.faultCount() == faultsBefore ? Optional.of(effect) : Optional.empty();
  }

  private static double millis(Fields fields, String key, double otherwise) {
    return fields.number(key, 0, Effect.MOST_MILLIS).orElse(otherwise);
  }

  private static Stagger stagger(Fields fields) {
    fields.allowOnly(List.of("by", "millis"));
    return new Stagger(
        fields.choice("by", Axis.class).orElse(Axis.ORDER), millis(fields, "millis", 20));
  }

  private static Particles particles(Fields fields) {
    fields.allowOnly(List.of("count", "spread"));
    return new Particles(
        (int) fields.number("count", 0, MOST_PARTICLES).orElse(6),
        fields.number("spread", 0, FARTHEST).orElse(1));
  }

  private static Map<Track, Keyframes> tracks(Fields fields) {
    Map<Track, Keyframes> tracks = new EnumMap<>(Track.class);
    for (Track track : Track.values()) {
      Optional<Keyframes> keyframes =
          switch (track) {
            case X, Y, ROTATE -> fields.keyframes(Fields.word(track), -FARTHEST, FARTHEST);
            case SCALE -> fields.keyframes("scale", 0, LARGEST);
            case SCALE_X -> fields.keyframes("scaleX", -LARGEST, LARGEST);
            case SCALE_Y -> fields.keyframes("scaleY", -LARGEST, LARGEST);
            case OPACITY -> fields.keyframes("opacity", 0, 1);
          };
      keyframes.ifPresent(found -> tracks.put(track, found));
    }
    return tracks;
  }
}
