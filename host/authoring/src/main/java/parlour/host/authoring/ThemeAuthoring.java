package parlour.host.authoring;

import java.nio.file.Path;
import java.util.List;
import parlour.host.art.ThemeFinding;
import parlour.host.base.text.UserFacingException;

/**
 * What {@code parlour new theme} and {@code parlour check} do for a theme. A service; it blocks.
 */
public interface ThemeAuthoring {
  /** Whether a folder, zip or jar holds a {@code theme.json}, or pictures and no code. */
  boolean holdsTheme(Path source);

  /**
   * Checks a theme's folder, zip, jar or {@code theme.json}, or the theme that some pictures make.
   *
   * @return the problems; only {@linkplain ThemeFinding#isNote notes} if it passes
   * @throws UserFacingException if it cannot be read at all
   */
  List<ThemeFinding> check(Path source);

  /**
   * Writes a small theme that passes the check, named after its folder.
   *
   * @throws UserFacingException if the folder holds anything already, or cannot be written
   */
  void createStarter(Path folder);
}
