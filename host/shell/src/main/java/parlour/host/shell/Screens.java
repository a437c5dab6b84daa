package parlour.host.shell;

import parlour.host.shell.daily.DailyScreen;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Screen;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.library.LibraryScreen;
import parlour.host.shell.plugins.PluginsScreen;
import parlour.host.shell.records.RecordsScreen;
import parlour.host.shell.replay.ReplayScreen;
import parlour.host.shell.settings.SettingsScreen;
import parlour.host.shell.table.TableScreen;
import parlour.host.shell.themes.ThemesScreen;

/** Which screen shows each place. None is made before the player goes there. */
final class Screens {
  private Screens() {}

  static Screen at(Shell shell, Place place) {
    if (place instanceof Place.AtTable table) {
      return new TableScreen(shell, table);
    } else if (place instanceof Place.Watch watch) {
      return new ReplayScreen(shell, watch.replay());
    }
    return switch ((Place.Section) place) {
      case LIBRARY -> new LibraryScreen(shell);
      case DAILY -> new DailyScreen(shell);
      case RECORDS -> new RecordsScreen(shell);
      case THEMES -> new ThemesScreen(shell);
      case PLUGINS -> new PluginsScreen(shell);
      case SETTINGS -> new SettingsScreen(shell);
    };
  }
}
