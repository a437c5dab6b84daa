package parlour.host.core.script;

import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.host.core.profile.JsonText;
import parlour.host.core.text.Refusal;

/** Reads the outline of a script file: its cues, tags and events. */
final class ScriptReader {
  private static final int FORMAT = 1;
  private static final int MOST_EFFECTS = 2_000;

  private final Map<Scripts.Place, Effect> effects = new HashMap<>();

  private ScriptReader() {}

  static Scripts read(String name, Supplier<Optional<byte[]>> file) {
    Faults faults = new Faults(name);
    ScriptReader reader = new ScriptReader();
    Optional<Effect> held = Optional.empty();
    try {
      byte[] content = file.get().orElseThrow(() -> Faults.TEXTS.refusal("missing", name));
      held = reader.readTop(new Fields(JsonText.read(name, content), "", faults));
    } catch (Refusal refusal) {
      faults.add(refusal.reason());
    } catch (UncheckedIOException unreadable) {
      faults.add(Faults.TEXTS.message("missing", name));
    }
    return new Scripts(reader.effects, held, faults.list());
  }

  private Optional<Effect> readTop(Fields top) {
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
    List<String> names = Fields.words(Event.class);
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
    for (Event event : Event.values()) {
      events
          .object(Fields.word(event))
          .flatMap(EffectReader::read)
          .ifPresent(effect -> effects.put(new Scripts.Place(cue, tag, event), effect));
    }
    if (effects.size() > MOST_EFFECTS) {
      effects.clear();
      throw Faults.TEXTS.refusal("many", tags.file(), MOST_EFFECTS);
    }
  }
}
