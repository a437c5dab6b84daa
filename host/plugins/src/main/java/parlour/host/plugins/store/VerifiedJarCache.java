package parlour.host.plugins.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.plugins.store.StoreJson.GSON;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.JsonText;
import parlour.host.base.profile.SafeFiles;
import parlour.host.plugins.jar.BundleMetadata;

/**
 * Caches hashes and metadata by file stamp, so that a warm start reads no jar. A cache file that is
 * missing, damaged or of another format is ignored.
 */
final class VerifiedJarCache {
  private static final String HEADING = "parlour-plugin-memo 2 ";

  private final Path file;
  private @Nullable Content content;
  private boolean changed;

  VerifiedJarCache(Path file) {
    this.file = file;
  }

  /** The hash of the jar that a source gave when it last had this stamp. */
  Optional<String> hashOf(Path source, FileStamp stamp) {
    return Optional.ofNullable(content().sources.get(source.toString()))
        .filter(seen -> seen.stamp().equals(stamp.value()))
        .map(Source::sha256);
  }

  /** What is known of a copy. */
  Optional<Copy> copy(String sha256) {
    return Optional.ofNullable(content().copies.get(sha256));
  }

  void putSource(Path source, FileStamp stamp, String sha256) {
    if (stamp.isSettled()) {
      content().sources.put(source.toString(), new Source(stamp.value(), sha256));
      changed = true;
    }
  }

  void putCopy(StoredJar jar) {
    content().copies.put(jar.sha256(), new Copy(FileStamp.valueOf(jar.copy()), jar.metadata()));
    changed = true;
  }

  /** Forgets all but these revisions. */
  void keepOnly(Set<String> hashes) {
    changed |= content().copies.keySet().retainAll(hashes);
    changed |= content().sources.values().removeIf(source -> !hashes.contains(source.sha256()));
  }

  /** Writes the file, if anything changed. */
  void save() {
    if (changed) {
      changed = false;
      String json = GSON.toJsonTree(content()).toString();
      try {
        SafeFiles.write(file, (heading(json) + json).getBytes(UTF_8));
      } catch (IOException e) {
        // The next start verifies again, and is only slower for it.
      }
    }
  }

  private Content content() {
    if (content == null) {
      content = read();
    }
    return content;
  }

  private Content read() {
    try {
      String text = Files.size(file) > JsonText.MAX_BYTES ? "" : Files.readString(file);
      String json = text.substring(text.indexOf('\n') + 1);
      return text.startsWith(heading(json)) ? GSON.fromJson(json, Content.class) : new Content();
    } catch (IOException | JsonParseException e) {
      return new Content();
    }
  }

  private static String heading(String json) {
    CRC32 checksum = new CRC32();
    checksum.update(json.getBytes(UTF_8));
    return HEADING + Long.toHexString(checksum.getValue()) + "\n";
  }

  record Copy(String stamp, BundleMetadata metadata) {}

  private record Source(String stamp, String sha256) {}

  private static final class Content {
    final Map<String, Source> sources = new TreeMap<>();
    final Map<String, Copy> copies = new TreeMap<>();
  }
}
