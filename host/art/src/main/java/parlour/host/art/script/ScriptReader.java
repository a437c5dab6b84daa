package parlour.host.art.script;

import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.UserFacingException;

/** Reads the outline of a script file: its cues, tags and events. */
final class ScriptReader {
  private static final int FORMAT = 1;
  private static final int MAX_EFFECTS = 2_000;

  private final Map<AnimationScripts.EffectKey, SpriteEffect> effects = new HashMap<>();

  private ScriptReader() {}

  static AnimationScripts read(String name, Supplier<Optional<byte[]>> file) {
    ScriptFaults faults = new ScriptFaults(name);
    ScriptReader reader = new ScriptReader();
    Optional<SpriteEffect> held = Optional.empty();
    try {
      byte[] content = file.get().orElseThrow(() -> ScriptFaults.TEXTS.error("missing", name));
      held = reader.readTop(new Fields(JsonText.read(name, content), "", faults));
    } catch (UserFacingException error) {
      faults.add(error.reason());
    } catch (UncheckedIOException unreadable) {
      faults.add(ScriptFaults.TEXTS.message("missing", name));
    }
    return new AnimationScripts(reader.effects, held, faults.list());
  }

  private Optional<SpriteEffect> readTop(Fields top) {
    if (top.number("format", 1, 1_000_000).orElse(FORMAT) > FORMAT) {
      top.fault("format", "newer", FORMAT);
      return Optional.empty();
    }
    top.allowOnly(List.of("$schema", "format", "held", "cues"));
    top.object("cues").ifPresent(this::readCues);
    return top.object("held").flatMap(EffectReader::read);
  }

  private void readCues(Fields cues) {
    for (String cue : cues.keys()) {
      cues.object(cue).ifPresent(tags -> tags.keys().forEach(tag -> readTag(cue, tags, tag)));
    }
  }

  private void readTag(String cue, Fields tags, String tag) {
    List<String> names = Fields.words(SpriteEvent.class);
    Optional<Fields> found = tags.object(tag);
    if (found.isEmpty()) {
      return;
    }
    Fields events = found.get();
    if (names.contains(tag) && !names.containsAll(events.keys())) {
      tags.fault(tag, "no-tag", tag);
      return;
    }
    events.allowOnly(names);
    for (SpriteEvent event : SpriteEvent.values()) {
      events
          .object(Fields.word(event))
          .flatMap(EffectReader::read)
          .ifPresent(
              effect -> effects.put(new AnimationScripts.EffectKey(cue, tag, event), effect));
    }
    if (effects.size() > MAX_EFFECTS) {
      effects.clear();
      throw ScriptFaults.TEXTS.error("many", tags.file(), MAX_EFFECTS);
    }
  }
}
