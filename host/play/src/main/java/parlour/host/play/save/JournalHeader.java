package parlour.host.play.save;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import parlour.host.play.deal.Deal;

/**
 * The first line of a journal.
 *
 * @param id names the playthrough, its file and its record; ids sort by time
 * @param deal what it started from
 * @param started when
 * @param previous the game that it replaced, which undoing New Game goes back to
 */
public record JournalHeader(String id, Deal deal, Instant started, Optional<String> previous) {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** The header of a game that starts now. */
  public static JournalHeader fresh(Deal deal, Optional<String> previous) {
    Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
    String salt = Integer.toHexString(ThreadLocalRandom.current().nextInt(0x1000, 0x10000));
    return new JournalHeader(STAMP.format(now) + "-" + salt, deal, now, previous);
  }
}
