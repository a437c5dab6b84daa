package parlour.host.plugins.store;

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
import parlour.host.base.event.Notices;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * The ledger on disk. Each change reads it afresh under a lock and replaces it in one step, so
 * processes never undo each other. The lock is never held while a game's code runs. For one thread.
 */
public final class PluginRegistryFile {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginRegistryFile.class);

  /** A holder that takes longer than this has been suspended, and is not waited for. */
  private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(3);

  private final Path file;
  private final Gson gson;
  private final Notices notices;
  private PluginRegistry registry = new PluginRegistry();
  private String stamp = "";
  private boolean isNewer;

  public PluginRegistryFile(Profile profile, Gson gson, Notices notices) {
    this.file = JarStore.folderIn(profile).resolve("ledger.json");
    this.gson = gson;
    this.notices = notices;
  }

  /** Where it is. */
  public Path file() {
    return file;
  }

  /** The ledger as it is now. */
  public PluginRegistry read() {
    String now = FileStamp.valueOf(file);
    if (!now.equals(stamp)) {
      stamp = now;
      registry = parse();
    }
    return registry;
  }

  /** Whether a later Parlour wrote it, so that neither it nor its copies may be touched. */
  public boolean isNewer() {
    return isNewer;
  }

  /** Notes something. If it cannot be written, it holds for this process alone. */
  public void change(Consumer<PluginRegistry> edit) {
    try {
      write(edit);
    } catch (IOException | UserFacingException unwritable) {
      edit.accept(read());
    }
  }

  /**
   * Records the player's decision, or throws a {@link UserFacingException} that says why it cannot.
   */
  public void decide(Consumer<PluginRegistry> edit) {
    try {
      write(edit);
    } catch (IOException e) {
      throw TEXTS.error("unwritable", SafeFiles.cause(e));
    }
  }

  /** Whether an edit would change anything. */
  public boolean wouldChange(Consumer<PluginRegistry> edit) {
    return edited(edit).isPresent();
  }

  private void write(Consumer<PluginRegistry> edit) throws IOException {
    Path lock = file.resolveSibling("ledger.lock");
    Files.createDirectories(Objects.requireNonNull(lock.getParent()));
    try (FileChannel held =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      long deadline = System.nanoTime() + LOCK_TIMEOUT.toNanos();
      while (!tryLock(held) && System.nanoTime() < deadline) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
      }
      Optional<PluginRegistry> next = edited(edit);
      if (isNewer) {
        throw TEXTS.error("ledger.newer", file);
      } else if (next.isPresent()) {
        SafeFiles.write(file, JsonText.write(gson.toJsonTree(next.get())));
        registry = next.get();
        stamp = FileStamp.valueOf(file);
      }
    }
  }

  private Optional<PluginRegistry> edited(Consumer<PluginRegistry> edit) {
    JsonElement before = gson.toJsonTree(read());
    PluginRegistry draft = gson.fromJson(before, PluginRegistry.class);
    edit.accept(draft);
    return gson.toJsonTree(draft).equals(before) ? Optional.empty() : Optional.of(draft);
  }

  private PluginRegistry parse() {
    isNewer = false;
    byte[] content;
    try (InputStream in = Files.newInputStream(file)) {
      content = in.readNBytes(JsonText.MAX_BYTES + 1);
    } catch (IOException absent) {
      return new PluginRegistry();
    }
    try {
      JsonObject json = JsonText.read(file.toString(), content);
      isNewer = json.has("format") && json.get("format").getAsDouble() > PluginRegistry.FORMAT;
      if (isNewer) {
        notices.post(TEXTS.message("ledger.newer", file));
        return new PluginRegistry();
      }
      PluginRegistry read = gson.fromJson(json, PluginRegistry.class);
      return read.isWellFormed() ? read : setAside(content);
    } catch (RuntimeException damaged) {
      return setAside(content);
    }
  }

  private PluginRegistry setAside(byte[] content) {
    Path kept = file.resolveSibling("ledger-damaged-%08x.json".formatted(Arrays.hashCode(content)));
    try {
      SafeFiles.write(kept, content);
      notices.post(TEXTS.message("ledger.damaged", kept));
    } catch (IOException e) {
      notices.post(TEXTS.message("ledger.damaged", file));
    }
    return new PluginRegistry();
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
