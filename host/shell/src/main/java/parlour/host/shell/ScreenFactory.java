package parlour.host.shell;

import parlour.host.shell.content.Shell;
import parlour.host.shell.daily.DailyScreen;
import parlour.host.shell.library.LibraryScreen;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.play.PlayScreen;
import parlour.host.shell.plugins.PluginsScreen;
import parlour.host.shell.records.RecordsScreen;
import parlour.host.shell.replay.ReplayScreen;
import parlour.host.shell.settings.SettingsScreen;
import parlour.host.shell.themes.ThemesScreen;

/** Which screen shows each place. None is made before the player goes there. */
final class ScreenFactory {
  private ScreenFactory() {}

  static AppScreen at(Shell shell, Route route) {
    if (route instanceof Route.PlayRoute table) {
      return new PlayScreen(shell, table);
    } else if (route instanceof Route.WatchReplay watch) {
      return new ReplayScreen(shell, watch.replay());
    }
    return switch ((Route.Section) route) {
      case LIBRARY -> new LibraryScreen(shell);
      case DAILY -> new DailyScreen(shell);
      case RECORDS -> new RecordsScreen(shell);
      case THEMES -> new ThemesScreen(shell);
      case PLUGINS -> new PluginsScreen(shell);
      case SETTINGS -> new SettingsScreen(shell);
    };
  }
}
