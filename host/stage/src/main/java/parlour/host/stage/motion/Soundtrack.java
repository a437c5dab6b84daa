package parlour.host.stage.motion;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import parlour.host.core.script.Sound;

/** The sounds of a move that are still to be heard. */
final class Soundtrack {
  private record Cue(double time, Sound sound, int rise) {}

  private final List<Cue> cues = new ArrayList<>();
  private final Map<Sound, Integer> heard = new EnumMap<>(Sound.class);

  /** Starts a move, whose sounds begin at their lowest again. */
  void startMove() {
    heard.clear();
  }

  void hush() {
    cues.clear();
  }

  /** Adds each sound of a beat once, when the first part that has it starts. */
  void add(List<Part> parts, double beatStart) {
    Map<Sound, Double> delays = new EnumMap<>(Sound.class);
    for (Part part : parts) {
      part.effect().sound().ifPresent(sound -> delays.merge(sound, part.delay(), Math::min));
    }
    delays.forEach(
        (sound, delay) ->
            cues.add(new Cue(beatStart + delay, sound, heard.merge(sound, 1, Integer::sum) - 1)));
  }

  void addIfSilent(Sound sound, double time) {
    if (heard.isEmpty()) {
      cues.add(new Cue(time, sound, 0));
    }
  }

  void playUntil(double now, Performance.House house) {
    cues.stream()
        .filter(cue -> cue.time() <= now)
        .forEach(cue -> house.sound(cue.sound(), cue.rise()));
    cues.removeIf(cue -> cue.time() <= now);
  }
}
