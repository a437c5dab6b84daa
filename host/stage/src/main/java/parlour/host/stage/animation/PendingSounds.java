package parlour.host.stage.animation;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import parlour.host.art.script.SoundRole;

/** The sounds of a move that have yet to play. */
final class PendingSounds {
  private record TimedSound(double time, SoundRole sound, int rise) {}

  private final List<TimedSound> pending = new ArrayList<>();
  private final Map<SoundRole, Integer> timesPlayed = new EnumMap<>(SoundRole.class);

  /** Starts a move, whose sounds begin at their lowest pitch again. */
  void startMove() {
    timesPlayed.clear();
  }

  void clear() {
    pending.clear();
  }

  /** Adds each sound of a beat once, at the start of the first transition that has it. */
  void add(List<SpriteTransition> transitions, double beatStart) {
    Map<SoundRole, Double> delays = new EnumMap<>(SoundRole.class);
    for (SpriteTransition transition : transitions) {
      transition
          .effect()
          .sound()
          .ifPresent(sound -> delays.merge(sound, transition.delay(), Math::min));
    }
    delays.forEach(
        (sound, delay) ->
            pending.add(
                new TimedSound(
                    beatStart + delay, sound, timesPlayed.merge(sound, 1, Integer::sum) - 1)));
  }

  void addIfSilent(SoundRole sound, double time) {
    if (timesPlayed.isEmpty()) {
      pending.add(new TimedSound(time, sound, 0));
    }
  }

  void playUntil(double now, SceneAnimator.AnimationOutput output) {
    pending.stream()
        .filter(timedSound -> timedSound.time() <= now)
        .forEach(timedSound -> output.sound(timedSound.sound(), timedSound.rise()));
    pending.removeIf(timedSound -> timedSound.time() <= now);
  }
}
