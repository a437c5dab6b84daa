package parlour.host.plugins;

import java.nio.file.Path;
import parlour.host.base.text.UserFacingException;

/**
 * Knows what is inside a theme, which the loader does not. It is called on the loader's thread, so
 * its component must not refer to {@link ThemeBundles} or {@link Plugins}.
 */
public interface ThemePackager {
  /**
   * Makes a theme's jar from a folder or zip that holds pictures, or a {@code theme.json}.
   *
   * @return the jar, with {@code theme.json} at its root and the symbolic name {@code
   *     parlour.theme.ID}; the same source must give the same bytes
   * @throws UserFacingException saying what to mend
   */
  byte[] make(Path source);

  /**
   * Checks a theme's jar, once for each new revision that is not shipped.
   *
   * @throws UserFacingException saying why it cannot be used
   */
  void verify(Path jar);

  /** Whether {@link #make} takes a file that is no zip: a tar, or a KDE theme's description. */
  boolean accepts(Path file);
}
