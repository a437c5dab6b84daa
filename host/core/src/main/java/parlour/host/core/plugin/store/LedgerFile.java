package parlour.host.core.plugin.store;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import parlour.host.core.event.Notices;
import parlour.host.core.profile.JsonText;
import parlour.host.core.profile.Profile;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * The ledger on disk. Each change reads it afresh under a lock and replaces it in one step, so
 * processes never undo each other. The lock is never held while a game's code runs. For one thread.
 */
public final class LedgerFile {
  private static final Phrasebook TEXTS = Phrasebook.beside(LedgerFile.class);

  /** A holder that takes longer than this has been suspended, and is not waited for. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  private final Path file;
  private final Gson gson;
  private final Notices notices;
  private Ledger ledger = new Ledger();
  private String stamp = "";
  private boolean isNewer;

  public LedgerFile(Profile profile, Gson gson, Notices notices) {
    this.file = Store.folderIn(profile).resolve("ledger.json");
    this.gson = gson;
    this.notices = notices;
  }

  /** Where it is. */
  public Path file() {
    return file;
  }

  /** The ledger as it is now. */
  public Ledger read() {
    String now = Stamp.orNothing(file);
    if (!now.equals(stamp)) {
      stamp = now;
      ledger = parse();
    }
    return ledger;
  }

  /** Whether a later Parlour wrote it, so that neither it nor its copies may be touched. */
  public boolean isNewer() {
    return isNewer;
  }

  /** Notes something. If it cannot be written, it holds for this process alone. */
  public void change(Consumer<Ledger> edit) {
    try {
      write(edit);
    } catch (IOException | Refusal unwritable) {
      edit.accept(read());
    }
  }

  /** Records the player's decision, or throws a {@link Refusal} that says why it cannot. */
  public void decide(Consumer<Ledger> edit) {
    try {
      write(edit);
    } catch (IOException e) {
      throw TEXTS.refusal("unwritable", SafeFiles.cause(e));
    }
  }

  /** Whether an edit would change anything. */
  public boolean wouldChange(Consumer<Ledger> edit) {
    return edited(edit).isPresent();
  }

  private void write(Consumer<Ledger> edit) throws IOException {
    Path lock = file.resolveSibling("ledger.lock");
    Files.createDirectories(Objects.requireNonNull(lock.getParent()));
    try (FileChannel held =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
      while (!tryLock(held) && System.nanoTime() < deadline) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
      }
      Optional<Ledger> next = edited(edit);
      if (isNewer) {
        throw TEXTS.refusal("ledger.newer", file);
      } else if (next.isPresent()) {
        SafeFiles.write(file, JsonText.write(gson.toJsonTree(next.get())));
        ledger = next.get();
        stamp = Stamp.orNothing(file);
      }
    }
  }

  private Optional<Ledger> edited(Consumer<Ledger> edit) {
    JsonElement before = gson.toJsonTree(read());
    Ledger draft = gson.fromJson(before, Ledger.class);
    edit.accept(draft);
    return gson.toJsonTree(draft).equals(before) ? Optional.empty() : Optional.of(draft);
  }

  private Ledger parse() {
    isNewer = false;
    byte[] content;
    try (InputStream in = Files.newInputStream(file)) {
      content = in.readNBytes(JsonText.MOST_BYTES + 1);
    } catch (IOException absent) {
      return new Ledger();
    }
    try {
      JsonObject json = JsonText.read(file.toString(), content);
      isNewer = json.has("format") && json.get("format").getAsDouble() > Ledger.FORMAT;
      if (isNewer) {
        notices.post(TEXTS.message("ledger.newer", file));
        return new Ledger();
      }
      Ledger read = gson.fromJson(json, Ledger.class);
      return read.isWellFormed() ? read : setAside(content);
    } catch (RuntimeException damaged) {
      return setAside(content);
    }
  }

  private Ledger setAside(byte[] content) {
    Path kept = file.resolveSibling("ledger-damaged-%08x.json".formatted(Arrays.hashCode(content)));
    try {
      SafeFiles.write(kept, content);
      notices.post(TEXTS.message("ledger.damaged", kept));
    } catch (IOException e) {
      notices.post(TEXTS.message("ledger.damaged", file));
    }
    return new Ledger();
  }

  private static boolean tryLock(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldByAnotherFramework) {
      return false;
    } catch (IOException noLocksOnThisFileSystem) {
      return true;
    }
  }
}
