package parlour.host.shell;

import javafx.scene.layout.Region;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Screen;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.table.TableScreen;

/** Which screen shows each place. None is made before the player goes there. */
final class Screens {
  private Screens() {}

  static Screen at(Shell shell, Place place) {
    if (place instanceof Place.AtTable table) {
      return new TableScreen(shell, table);
    }
    Region blank = new Region();
    return () -> blank;
  }
}
