package parlour.host.plugins.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.plugins.store.StoreJson.GSON;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * The registry on disk, {@code ledger.json}. It is only ever written under a file lock, by applying
 * this process's edits to what is there, so processes never undo each other. For one thread.
 */
public final class PluginRegistryFile {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginRegistryFile.class);

  private final Path file;
  private final Notices notices;
  private final Duration lockTimeout;
  private final List<Consumer<PluginRegistry>> unwritten = new ArrayList<>();
  private PluginRegistry stored = new PluginRegistry();
  private PluginRegistry current = new PluginRegistry();
  private byte @Nullable [] content;
  private String stamp = "";
  private boolean isNewer;
  private boolean flushFailed;

  /** Reads nothing yet; {@code lockTimeout} is how long to wait for another process's lock. */
  public PluginRegistryFile(Profile profile, Notices notices, Duration lockTimeout) {
    this.file = JarStore.folderIn(profile).resolve("ledger.json");
    this.notices = notices;
    this.lockTimeout = lockTimeout;
  }

  /** Where it is. */
  public Path file() {
    return file;
  }

  /** The registry as it is on disk, with the edits that are not written yet. */
  public PluginRegistry read() {
    if (!FileStamp.valueOf(file).equals(stamp)) {
      try {
        reload();
      } catch (IOException unreadableForNow) {
        // What was read last still serves, and nothing is written without a successful read.
      }
    }
    return current;
  }

  /** Whether a later Parlour wrote it, so that neither it nor its copies may be touched. */
  public boolean isNewer() {
    return isNewer;
  }

  /**
   * Records something that this process found out. It holds here at once, and for others after
   * {@link #flush}. The edit may be applied several times.
   */
  public void change(Consumer<PluginRegistry> edit) {
    PluginRegistry next = edited(read(), List.of(edit));
    if (differs(next, current)) {
      current = next;
      unwritten.add(edit);
    }
  }

  /** Writes the changes so far, and says whether it could. If not, the next call tries again. */
  public boolean flush() {
    try {
      if (!unwritten.isEmpty() && !isNewer) {
        write(registry -> {}, flushFailed ? Duration.ZERO : lockTimeout);
      }
      flushFailed = false;
    } catch (IOException | UserFacingException e) {
      if (!flushFailed) {
        Logger.getLogger("parlour").info(file + " cannot be written yet: " + e.getMessage());
      }
      flushFailed = true;
    }
    return !flushFailed;
  }

  /**
   * Writes a decision of the player's now, or throws a {@link UserFacingException} and drops it.
   */
  public void decide(Consumer<PluginRegistry> edit) {
    try {
      write(edit, lockTimeout);
    } catch (IOException e) {
      throw TEXTS.error("unwritable", SafeFiles.cause(e));
    }
  }

  private void write(Consumer<PluginRegistry> edit, Duration timeout) throws IOException {
    Path lockFile = file.resolveSibling("ledger.lock");
    Files.createDirectories(Objects.requireNonNull(lockFile.getParent()));
    try (FileChannel channel =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      for (long start = System.nanoTime(); !tryLock(channel); ) {
        if (System.nanoTime() - start >= timeout.toNanos()) {
          throw TEXTS.error("ledger.locked", lockFile);
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
      }
      reload();
      if (isNewer) {
        throw TEXTS.error("ledger.newer", file);
      }
      PluginRegistry next =
          edited(stored, Stream.concat(unwritten.stream(), Stream.of(edit)).toList());
      if (differs(next, stored)) {
        byte[] json = (GSON.toJson(next) + "\n").getBytes(UTF_8);
        SafeFiles.write(file, json);
        content = json;
        stamp = FileStamp.valueOf(file);
      }
      stored = next;
      current = next;
      unwritten.clear();
    }
  }

  private void reload() throws IOException {
    String newStamp = FileStamp.valueOf(file);
    byte[] bytes = null;
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        bytes = in.readNBytes(JsonText.MAX_BYTES);
      }
    }
    stamp = newStamp;
    if (!Arrays.equals(bytes, content)) {
      content = bytes;
      isNewer = false;
      stored = bytes == null ? new PluginRegistry() : parse(bytes);
      current = unwritten.isEmpty() ? stored : edited(stored, unwritten);
    }
  }

  private PluginRegistry parse(byte[] bytes) {
    try {
      JsonObject json = JsonParser.parseString(new String(bytes, UTF_8)).getAsJsonObject();
      isNewer = json.has("format") && json.get("format").getAsDouble() > PluginRegistry.FORMAT;
      if (isNewer) {
        notices.post(TEXTS.message("ledger.newer", file));
        return new PluginRegistry();
      }
      PluginRegistry registry = GSON.fromJson(json, PluginRegistry.class);
      if (!registry.isWellFormed()) {
        return setAside(bytes);
      }
      registry.migrate();
      return registry;
    } catch (RuntimeException damaged) {
      return setAside(bytes);
    }
  }

  private PluginRegistry setAside(byte[] bytes) {
    Path kept =
        file.resolveSibling(
            "ledger-damaged-" + HexFormat.of().toHexDigits(Arrays.hashCode(bytes)) + ".json");
    try {
      SafeFiles.write(kept, bytes);
      notices.post(TEXTS.message("ledger.damaged", kept));
    } catch (IOException e) {
      notices.post(TEXTS.message("ledger.damaged", file));
    }
    return new PluginRegistry();
  }

  private static PluginRegistry edited(PluginRegistry base, List<Consumer<PluginRegistry>> edits) {
    PluginRegistry copy = GSON.fromJson(GSON.toJsonTree(base), PluginRegistry.class);
    edits.forEach(edit -> edit.accept(copy));
    return copy;
  }

  private static boolean differs(PluginRegistry a, PluginRegistry b) {
    return !GSON.toJsonTree(a).equals(GSON.toJsonTree(b));
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }
}
