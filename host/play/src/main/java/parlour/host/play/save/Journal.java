package parlour.host.play.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.deal.Deal;

/**
 * Keeps a file in step with a {@link Save}, by one write for each entry.
 *
 * <p>When the disk fails, play goes on in memory, and the whole save is written again as soon as
 * the disk allows. Until then the journal keeps the save and the slot's lock, even once it is
 * closed. That retry comes from another thread, so the save is changed through {@link #append}
 * alone.
 */
public final class Journal implements AutoCloseable, UnsavedGame {
  private static final MessageBundle TEXTS = MessageBundle.beside(Journal.class);

  private final SaveSlot slot;
  private final SaveSlot.WriteLock lock;
  private final Save save;
  private final Path file;
  private final UnsavedJournals unsaved;
  private final LatestStateFile latestState;
  private final PendingWrites.Write rewrite = this::rewrite;

  // A stream, since an interrupt would close a channel under us. Null while the file is behind.
  private @Nullable FileOutputStream out;
  private int format;
  private boolean closing;
  private boolean released;

  Journal(SaveSlot slot, SaveSlot.WriteLock lock, Save save, UnsavedJournals unsaved) {
    this.slot = slot;
    this.lock = lock;
    this.save = save;
    this.file = slot.file(save.header().id());
    this.unsaved = unsaved;
    this.latestState = new LatestStateFile(file);
    this.format = save.format();
  }

  /** Adds an entry to the save, and hands it to the operating system. */
  public synchronized void append(JournalEntry entry) {
    save.add(entry);
    if (out == null) {
      return;
    }
    try {
      if (save.format() == format) {
        out.write(JournalLines.write(entry).getBytes(UTF_8));
        return;
      }
    } catch (IOException e) {
      // Writing it whole mends the file, or reports the failure.
    }
    writeWhole();
  }

  /** Notes the state that the entries so far lead to. */
  public synchronized void writeLatestState(JournalEntry.Snapshot now) {
    if (out != null) {
      latestState.write(now);
    }
  }

  /** Whether the files hold everything, so that another process would resume this very position. */
  public synchronized boolean isUpToDate() {
    return out != null && slot.isCurrentSaved();
  }

  @Override
  public Deal deal() {
    return save.deal();
  }

  @Override
  public void export(Path replay) {
    ReplayFile.write(copy(), replay);
  }

  /** Waits until the disk itself has everything, and lets go of the slot, now or when it has. */
  @Override
  public synchronized void close() {
    closing = true;
    try {
      if (out != null) {
        out.getFD().sync();
        release();
        return;
      }
    } catch (IOException e) {
      // Writing it whole mends the file, or reports the failure.
    }
    writeWhole();
  }

  /** Replaces the file with the whole save, now or as soon as the disk allows. */
  synchronized void writeWhole() {
    closeQuietly(out);
    out = null;
    unsaved.write(file, this, rewrite);
  }

  /** Goes on at the end of a file that has no fault but perhaps a torn last line. */
  synchronized void continueFile(ParsedJournal parsed) {
    try {
      lock.require();
      LastLine.finish(file, parsed.badLine().isPresent());
      out = new FileOutputStream(file.toFile(), true);
      parsed.latestState().ifPresent(this::append);
    } catch (IOException e) {
      writeWhole();
    }
  }

  JournalHeader header() {
    return save.header();
  }

  synchronized Save copy() {
    return save.copy();
  }

  /** Stops for good, since the file is up to date or another journal has taken it over. */
  synchronized void release() {
    if (!released) {
      released = true;
      closeQuietly(out);
      closeQuietly(latestState);
      unsaved.remove(file, this);
      lock.close();
    }
  }

  static byte[] bytes(Save save) {
    String entries = save.entries().map(JournalLines::write).collect(Collectors.joining());
    return (JournalLines.write(save.header(), save.format()) + entries).getBytes(UTF_8);
  }

  static Message failureNotice(Message cause) {
    return TEXTS.message("save.failing", cause);
  }

  private synchronized void rewrite() throws IOException {
    if (released || out != null) {
      return;
    }
    lock.require();
    SafeFiles.write(file, bytes(save));
    format = save.format();
    out = new FileOutputStream(file.toFile(), true);
    unsaved.remove(file, this);
    if (closing) {
      release();
    }
  }

  private static void closeQuietly(@Nullable Closeable stream) {
    try (stream) {
      // Nothing is buffered, so closing cannot lose anything.
    } catch (IOException e) {
      // What it wrote has been synced, or is about to be written again.
    }
  }
}
