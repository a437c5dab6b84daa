package parlour.host.play.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;

/**
 * Keeps a file in step with a {@link Save}, by one write for each entry.
 *
 * <p>When the disk fails, the player is told once and play goes on in memory; the whole save is
 * written again as soon as the disk allows. One thread uses a journal at a time.
 */
public final class Journal implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(Journal.class);
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final SaveSlot slot;
  private final SaveSlot.WriteLock lock;
  private final Save save;
  private final Notices notices;
  private final LatestStateFile latestState;
  // A stream, since an interrupt would close a channel under us.
  private @Nullable FileOutputStream out;
  private boolean failing;
  private long lastTry;

  private Journal(SaveSlot slot, SaveSlot.WriteLock lock, Save save, Notices notices) {
    this.slot = slot;
    this.lock = lock;
    this.save = save;
    this.notices = notices;
    this.latestState = new LatestStateFile(slot.file(save.header().id()));
  }

  /**
   * Writes a new game, and makes it the slot's game in progress. The journal takes over the lock.
   */
  public static Journal create(SaveSlot slot, SaveSlot.WriteLock lock, Save save, Notices notices) {
    Journal journal = new Journal(slot, lock, save, notices);
    journal.rewrite();
    return journal;
  }

  /** Continues a game that {@link #isWhole} or merely torn, and makes it the one in progress. */
  public static Journal reopen(
      SaveSlot slot, SaveSlot.WriteLock lock, ParsedJournal parsed, Notices notices) {
    Journal journal = new Journal(slot, lock, parsed.save(), notices);
    try {
      lock.require();
      finishLastLine(journal.file(), parsed.badLine().isPresent());
      journal.startAppending();
      parsed.latestState().ifPresent(journal::append);
    } catch (IOException e) {
      journal.fail(e);
    }
    return journal;
  }

  /** Whether a file has no fault, but perhaps a last line that a crash cut short. */
  public static boolean isWhole(Path file, ParsedJournal parsed) {
    if (parsed.badLine().isEmpty()) {
      return true;
    }
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      return parsed.endsThere() && startOfLastLine(in) < in.length();
    } catch (IOException e) {
      return false;
    }
  }

  /** Hands an entry, which the save has just taken in, to the operating system. */
  public void append(JournalEntry entry) {
    if (out == null) {
      if (System.nanoTime() - lastTry > RETRY_NANOS) {
        rewrite();
      }
      return;
    }
    try {
      out.write(JournalLines.write(entry).getBytes(UTF_8));
    } catch (IOException e) {
      fail(e);
    }
  }

  /** Notes the state that the entries so far lead to. */
  public void writeLatestState(JournalEntry.Snapshot now) {
    if (isUpToDate()) {
      latestState.write(now);
    }
  }

  /** Whether the file holds everything. */
  public boolean isUpToDate() {
    return out != null;
  }

  /** Waits until the disk itself has everything, and lets go of the slot. */
  @Override
  public void close() {
    if (out == null) {
      rewrite();
    }
    try (latestState;
        FileOutputStream last = out) {
      if (last != null) {
        last.getFD().sync();
      }
    } catch (IOException e) {
      fail(e);
    } finally {
      lock.close();
    }
  }

  static byte[] bytes(Save save) {
    String entries = save.entries().map(JournalLines::write).collect(Collectors.joining());
    return (JournalLines.write(save.header()) + entries).getBytes(UTF_8);
  }

  private void rewrite() {
    try {
      lock.require();
      SafeFiles.write(file(), bytes(save));
      startAppending();
      if (failing) {
        failing = false;
        notices.post(TEXTS.message("save.working"));
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void startAppending() throws IOException {
    slot.makeCurrent(save.header().id());
    out = new FileOutputStream(file().toFile(), true);
  }

  private void fail(IOException failure) {
    try (FileOutputStream broken = out) {
      out = null;
    } catch (IOException alsoOnClose) {
      failure.addSuppressed(alsoOnClose);
    }
    lastTry = System.nanoTime();
    if (!failing) {
      failing = true;
      notices.post(TEXTS.message("save.failing", SafeFiles.cause(failure)), failure.toString());
    }
  }

  private Path file() {
    return slot.file(save.header().id());
  }

  private static void finishLastLine(Path file, boolean torn) throws IOException {
    try (RandomAccessFile journal = new RandomAccessFile(file.toFile(), "rw")) {
      long start = startOfLastLine(journal);
      if (torn) {
        journal.setLength(start);
      } else if (start < journal.length()) {
        journal.seek(journal.length());
        journal.write('\n');
      }
    }
  }

  private static long startOfLastLine(RandomAccessFile file) throws IOException {
    for (long start = file.length(); start > 0; start--) {
      file.seek(start - 1);
      if (file.read() == '\n') {
        return start;
      }
    }
    return 0;
  }
}
