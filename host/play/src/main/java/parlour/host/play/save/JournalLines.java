package parlour.host.play.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.base.profile.JsonLines.number;
import static parlour.host.base.profile.JsonLines.optionalText;
import static parlour.host.base.profile.JsonLines.text;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import parlour.api.Move;
import parlour.host.base.profile.JsonLines;
import parlour.host.play.deal.DealJson;
import parlour.host.play.save.JournalEntry.Snapshot;

/**
 * The lines of a journal, one JSON object each; see docs/formats.md. Reading a bad line throws a
 * {@link RuntimeException}.
 */
final class JournalLines {
  /** Format 2 is format 1 with packs' levels, and with the kinds of move that a mode declares. */
  static final int NEWEST_FORMAT = 2;

  private static final String MOVE = "{\"move\":\"";
  private static final String MILLIS = "\",\"ms\":";

  private static final Pattern BEFORE_STATE =
      Pattern.compile(
          "(\\{(?:\"rules\":\\d+,\"build\":\"[^\"]*\",)?\"step\":\\d+,\"crc\":\\d+),\"state\":");

  private final Map<String, Move> known = new HashMap<>();

  static String write(JournalHeader header, int format) {
    JsonObject json = new JsonObject();
    json.addProperty("format", format);
    json.addProperty("id", header.id());
    DealJson.write(header.deal(), json);
    json.addProperty("started", header.started().toString());
    header.previous().ifPresent(previous -> json.addProperty("previous", previous));
    return json + "\n";
  }

  static String write(JournalEntry entry) {
    if (entry instanceof JournalEntry.Played played) {
      return "{\"move\":"
          + new JsonPrimitive(played.move().toString())
          + ",\"ms\":"
          + played.millis()
          + "}\n";
    } else if (entry instanceof JournalEntry.Jumped jumped) {
      return "{\"at\":"
          + jumped.step()
          + (jumped.millis() == 0 ? "" : ",\"ms\":" + jumped.millis())
          + "}\n";
    } else if (entry instanceof Snapshot snapshot) {
      return "{" + fields(snapshot);
    } else if (entry instanceof JournalEntry.Revision revision) {
      String build = new JsonPrimitive(revision.build()).toString();
      return "{\"rules\":"
          + revision.rules()
          + ",\"build\":"
          + build
          + ","
          + fields(revision.start());
    }
    return ((JournalEntry.Assisted) entry).earns()
        ? "{\"assisted\":true}\n"
        : "{\"assisted\":true,\"earns\":false}\n";
  }

  /** Whether a line is a snapshot and no more, which the moves before it can stand in for. */
  static boolean isMereSnapshot(String line) {
    return line.startsWith("{\"step\":") && line.endsWith("}") && !line.contains(MOVE);
  }

  static JournalHeader header(JsonObject json) {
    return new JournalHeader(
        SaveSlot.requireId(text(json, "id")),
        DealJson.read(json),
        Instant.parse(text(json, "started")),
        optionalText(json, "previous").map(SaveSlot::requireId));
  }

  JournalEntry entry(String line) {
    // Nearly every line is a move as we wrote it, and a long game resumes several times faster
    // when those skip the JSON parser.
    int millis = line.indexOf(MILLIS, MOVE.length());
    if (line.startsWith(MOVE)
        && millis > 0
        && endsInNumber(line, millis + MILLIS.length())
        && line.indexOf('\\') < 0) {
      return new JournalEntry.Played(
          known.computeIfAbsent(line.substring(MOVE.length(), millis), Move::parse),
          Long.parseLong(line, millis + MILLIS.length(), line.length() - 1, 10));
    }
    // A state is taken as text, since it may nest deeper than the parser allows.
    Matcher start = BEFORE_STATE.matcher(line);
    if (start.lookingAt() && line.endsWith("}")) {
      Optional<JournalEntry> asWritten =
          checked(
              JsonLines.parse(start.group(1) + "}"),
              line.substring(start.end(), line.length() - 1));
      if (asWritten.isPresent()) {
        return asWritten.get();
      }
    }
    JsonObject json = JsonLines.parse(line);
    long ms = json.has("ms") ? number(json, "ms") : 0;
    if (json.has("move")) {
      return new JournalEntry.Played(Move.parse(text(json, "move")), ms);
    } else if (json.has("at")) {
      return new JournalEntry.Jumped(Math.toIntExact(number(json, "at")), ms);
    } else if (json.has("assisted")) {
      return new JournalEntry.Assisted(
          optionalText(json, "earns").map(Boolean::parseBoolean).orElse(true));
    }
    return checked(json, Objects.requireNonNull(json.get("state")).toString())
        .orElseThrow(() -> new JsonParseException("The snapshot does not match its check"));
  }

  /** The snapshot or revision with this state, if the state matches the line's check. */
  private static Optional<JournalEntry> checked(JsonObject json, String state) {
    Snapshot snapshot = new Snapshot(Math.toIntExact(number(json, "step")), state);
    if (number(json, "crc") != crc(snapshot)) {
      return Optional.empty();
    }
    return Optional.of(
        json.has("rules")
            ? new JournalEntry.Revision(
                Math.toIntExact(number(json, "rules")), text(json, "build"), snapshot)
            : snapshot);
  }

  private static String fields(Snapshot snapshot) {
    return "\"step\":"
        + snapshot.step()
        + ",\"crc\":"
        + crc(snapshot)
        + ",\"state\":"
        + snapshot.state()
        + "}\n";
  }

  /** Damage that leaves valid JSON would otherwise give another board, or break the game. */
  private static long crc(Snapshot snapshot) {
    CRC32 crc = new CRC32();
    crc.update((snapshot.step() + snapshot.state()).getBytes(UTF_8));
    return crc.getValue();
  }

  private static boolean endsInNumber(String line, int from) {
    int end = from;
    while (end < line.length() && line.charAt(end) >= '0' && line.charAt(end) <= '9') {
      end++;
    }
    return end > from && end == line.length() - 1 && line.charAt(end) == '}';
  }
}
