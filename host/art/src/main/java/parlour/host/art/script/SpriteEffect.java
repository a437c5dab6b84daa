package parlour.host.art.script;

import java.util.Map;
import java.util.Optional;

/**
 * What a sprite does on one {@link SpriteEvent}; {@code docs/animations.md} explains each part.
 *
 * @param millis how long it takes
 * @param millisPerUnit added for each board unit travelled
 * @param delay milliseconds before it starts
 * @param swapAt the share of its time after which a changed sprite shows its new look
 * @param easing shapes the travel and the keyframes
 * @param stagger more delay for sprites further along
 * @param tracks the keyframes that it has
 * @param particles sparks at its start
 * @param sound played once a beat
 * @param linger whether the next beat may start without waiting for it
 */
public record SpriteEffect(
    double millis,
    double millisPerUnit,
    double delay,
    double swapAt,
    Easing easing,
    Optional<Stagger> stagger,
    Map<KeyframeTrack, Keyframes> tracks,
    Optional<Particles> particles,
    Optional<SoundRole> sound,
    boolean linger) {

  /** The longest time that a script may name. */
  public static final int MAX_MILLIS = 10_000;

  /** Takes no time and shows nothing. */
  public static final SpriteEffect NONE =
      new SpriteEffect(
          0,
          0,
          0,
          0,
          Easing.LINEAR,
          Optional.empty(),
          Map.of(),
          Optional.empty(),
          Optional.empty(),
          false);

  public SpriteEffect {
    tracks = Map.copyOf(tracks);
  }

  /** What keyframes can change. */
  public enum KeyframeTrack {
    X,
    Y,
    SCALE,
    SCALE_X,
    SCALE_Y,
    ROTATE,
    OPACITY
  }

  /** What a stagger counts along. */
  public enum StaggerAxis {
    ROW,
    COLUMN,
    DIAGONAL,
    DISTANCE,
    ORDER
  }

  /** A delay of {@code millis} for each step along an axis. */
  public record Stagger(StaggerAxis by, double millis) {}

  /** Sparks that fly about {@code spread} board units. */
  public record Particles(int count, double spread) {}

  /** How long it takes for a sprite that travels this far. */
  public double millisFor(double units) {
    return Math.min(MAX_MILLIS, millis + millisPerUnit * units);
  }

  /** The pose at this progress, which has been eased already. */
  public Pose pose(double progress) {
    if (tracks.isEmpty()) {
      return Pose.PLAIN;
    }
    double scale = value(KeyframeTrack.SCALE, progress, 1);
    return new Pose(
        value(KeyframeTrack.X, progress, 0),
        value(KeyframeTrack.Y, progress, 0),
        Math.max(0, scale) * value(KeyframeTrack.SCALE_X, progress, 1),
        Math.max(0, scale) * value(KeyframeTrack.SCALE_Y, progress, 1),
        value(KeyframeTrack.ROTATE, progress, 0),
        Math.max(0, Math.min(1, value(KeyframeTrack.OPACITY, progress, 1))));
  }

  private double value(KeyframeTrack track, double progress, double plain) {
    Keyframes keyframes = tracks.get(track);
    return keyframes == null ? plain : keyframes.at(progress);
  }
}
