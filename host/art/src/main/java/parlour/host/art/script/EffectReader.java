package parlour.host.art.script;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.art.script.SpriteEffect.KeyframeTrack;
import parlour.host.art.script.SpriteEffect.Particles;
import parlour.host.art.script.SpriteEffect.Stagger;
import parlour.host.art.script.SpriteEffect.StaggerAxis;

/** Reads one effect. */
final class EffectReader {
  private static final int MAX_PARTICLES = 100;
  private static final int MAX_DISTANCE = 10_000;
  private static final int MAX_SCALE = 100;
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
  static Optional<SpriteEffect> read(Fields fields) {
    int faultsBefore = fields.faultCount();
    fields.allowOnly(KEYS);
    SpriteEffect effect =
        new SpriteEffect(
            millis(fields, "millis", 150),
            millis(fields, "millisPerUnit", 0),
            millis(fields, "delay", 0),
            fields.number("swapAt", 0, 1).orElse(0),
            fields.choice("easing", Easing.class).orElse(Easing.OUT),
            fields.object("stagger").map(EffectReader::stagger),
            tracks(fields),
            fields.object("particles").map(EffectReader::particles),
            fields.choice("sound", SoundRole.class),
            fields.toggle("linger"));
    return fields.faultCount() == faultsBefore ? Optional.of(effect) : Optional.empty();
  }

  private static double millis(Fields fields, String key, double otherwise) {
    return fields.number(key, 0, SpriteEffect.MAX_MILLIS).orElse(otherwise);
  }

  private static Stagger stagger(Fields fields) {
    fields.allowOnly(List.of("by", "millis"));
    return new Stagger(
        fields.choice("by", StaggerAxis.class).orElse(StaggerAxis.ORDER),
        millis(fields, "millis", 20));
  }

  private static Particles particles(Fields fields) {
    fields.allowOnly(List.of("count", "spread"));
    return new Particles(
        (int) fields.number("count", 0, MAX_PARTICLES).orElse(6),
        fields.number("spread", 0, MAX_DISTANCE).orElse(1));
  }

  private static Map<KeyframeTrack, Keyframes> tracks(Fields fields) {
    Map<KeyframeTrack, Keyframes> tracks = new EnumMap<>(KeyframeTrack.class);
    for (KeyframeTrack track : KeyframeTrack.values()) {
      Optional<Keyframes> keyframes =
          switch (track) {
            case X, Y, ROTATE -> fields.keyframes(Fields.word(track), -MAX_DISTANCE, MAX_DISTANCE);
            case SCALE -> fields.keyframes("scale", 0, MAX_SCALE);
            case SCALE_X -> fields.keyframes("scaleX", -MAX_SCALE, MAX_SCALE);
            case SCALE_Y -> fields.keyframes("scaleY", -MAX_SCALE, MAX_SCALE);
            case OPACITY -> fields.keyframes("opacity", 0, 1);
          };
      keyframes.ifPresent(found -> tracks.put(track, found));
    }
    return tracks;
  }
}
