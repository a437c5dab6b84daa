package parlour.host.plugins;

import java.util.List;
import java.util.Optional;

/** The files of one revision of a theme. Safe for any thread. */
public interface ThemeBundle {
  /** The short id: what follows {@code parlour.theme.} in its symbolic name. */
  String id();

  /** The bundle's version. */
  String version();

  /** Differs whenever the bundle's bytes do, so that caches can go by it. */
  String fingerprint();

  /** Whether it came with Parlour. */
  boolean shipped();

  /** The names of its files, such as {@code pieces/cherry.svg}, sorted. */
  List<String> entries();

  /** A file's content; none if there is no such file, or this revision has been removed. */
  Optional<byte[]> read(String entry);
}
