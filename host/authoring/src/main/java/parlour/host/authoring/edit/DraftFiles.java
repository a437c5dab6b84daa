package parlour.host.authoring.edit;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import parlour.host.art.design.ThemeFiles;
import parlour.host.authoring.source.SourceNames;

/**
 * The files of a draft and of all its earlier states, in memory. It only grows, so that undoing an
 * edit needs no file back. Safe for any thread.
 */
public final class DraftFiles implements ThemeFiles {
  private final Map<String, DraftFile> byPath = new HashMap<>();

  private record DraftFile(byte[] content, String origin, long checksum) {}

  /**
   * Adds a file, and gives its path: a plain name after its origin's, in {@code folder}.
   *
   * @param origin what its owner calls it
   * @param extension with its dot, or empty
   */
  public synchronized String add(String folder, String origin, String extension, byte[] content) {
    String stem =
        folder
            + (folder.isEmpty()
                ? SourceNames.stem(origin)
                : SourceNames.id(SourceNames.word(origin)));
    String path = stem + extension;
    for (int copy = 2; byPath.containsKey(path); copy++) {
      path = stem + "-" + copy + extension;
    }
    CRC32 checksum = new CRC32();
    checksum.update(content);
    byPath.put(path, new DraftFile(content, origin, checksum.getValue()));
    return path;
  }

  /** Adds a file under its own extension. */
  public String add(String folder, String origin, byte[] content) {
    String extension = SourceNames.extension(origin);
    return add(folder, origin, extension.isEmpty() ? "" : "." + extension, content);
  }

  @Override
  public synchronized Optional<byte[]> read(String path) {
    return Optional.ofNullable(byPath.get(path)).map(DraftFile::content);
  }

  /** What its owner calls a file. */
  public synchronized String origin(String path) {
    return Optional.ofNullable(byPath.get(path)).map(DraftFile::origin).orElse(path);
  }

  synchronized long checksum(String path) {
    return Optional.ofNullable(byPath.get(path)).map(DraftFile::checksum).orElse(0L);
  }
}
