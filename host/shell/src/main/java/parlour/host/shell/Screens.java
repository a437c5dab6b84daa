package parlour.host.shell;

import javafx.scene.layout.Region;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Screen;
import parlour.host.shell.frame.Shell;

/** Which screen shows each place. None is made before the player goes there. */
final class Screens {
  private Screens() {}

  static Screen at(Shell shell, Place place) {
    if (place instanceof Place.AtTable) {
      Region blank = new Region();
      return () -> blank;
    }
    Region blank = new Region();
    return () -> blank;
  }
}
