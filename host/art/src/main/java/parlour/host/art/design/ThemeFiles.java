package parlour.host.art.design;

import java.util.Optional;

/** The files of one theme, by their exact paths within it. */
@FunctionalInterface
public interface ThemeFiles {
  /** No files at all. */
  ThemeFiles NONE = path -> Optional.empty();

  /** A file's content; none if it is missing or too large, or the theme has since been removed. */
  Optional<byte[]> read(String path);
}
