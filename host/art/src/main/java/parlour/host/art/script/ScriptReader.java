package parlour.host.art.script;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import parlour.host.art.json.JsonCursor;
import parlour.host.art.json.JsonFaults;
import parlour.host.base.profile.JsonText;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** Reads the outline of a script file: its cues, tags and events. */
final class ScriptReader {
  static final MessageBundle TEXTS = MessageBundle.beside(ScriptReader.class);

  private static final int FORMAT = 1;
  private static final int MAX_EFFECTS = 2_000;
  private static final List<String> EVENTS = JsonCursor.words(SpriteEvent.class);

  private final Map<AnimationScripts.EffectKey, SpriteEffect> effects = new HashMap<>();
  private final String name;

  private ScriptReader(String name) {
    this.name = name;
  }

  static AnimationScripts read(String name, Supplier<Optional<byte[]>> file) {
    JsonFaults faults = new JsonFaults();
    ScriptReader reader = new ScriptReader(name);
    Optional<SpriteEffect> held = Optional.empty();
    List<Message> messages = new ArrayList<>();
    try {
      byte[] content = file.get().orElseThrow(() -> TEXTS.error("missing", name));
      held = reader.readTop(new JsonCursor(JsonText.read(name, content), "", faults));
    } catch (UserFacingException error) {
      messages.add(error.reason());
    } catch (UncheckedIOException unreadable) {
      messages.add(TEXTS.message("missing", name));
    }
    faults
        .listed()
        .forEach(fault -> messages.add(TEXTS.message("at", name, fault.path(), fault.advice())));
    if (faults.count() > faults.listed().size()) {
      messages.add(TEXTS.message("more", faults.count() - faults.listed().size(), name));
    }
    return new AnimationScripts(reader.effects, held, messages);
  }

  private Optional<SpriteEffect> readTop(JsonCursor top) {
    Function<String, JsonCursor> fields = top.fields(List.of("$schema", "format", "held", "cues"));
    if (fields.apply("format").number(1, 1_000_000).orElse(0.0) > FORMAT) {
      fields.apply("format").fault(TEXTS.message("newer", FORMAT));
      return Optional.empty();
    }
    fields
        .apply("cues")
        .members()
        .forEach((cue, tags) -> tags.members().forEach((tag, events) -> readTag(cue, tag, events)));
    return EffectReader.read(fields.apply("held"));
  }

  private void readTag(String cue, String tag, JsonCursor events) {
    if (EVENTS.contains(tag) && !EVENTS.containsAll(events.members().keySet())) {
      events.fault(TEXTS.message("no-tag", tag));
      return;
    }
    Function<String, JsonCursor> byEvent = events.fields(EVENTS);
    for (SpriteEvent event : SpriteEvent.values()) {
      EffectReader.read(byEvent.apply(JsonCursor.word(event)))
          .ifPresent(
              effect -> effects.put(new AnimationScripts.EffectKey(cue, tag, event), effect));
    }
    if (effects.size() > MAX_EFFECTS) {
      effects.clear();
      throw TEXTS.error("many", name, MAX_EFFECTS);
    }
  }
}
