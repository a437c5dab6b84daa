package parlour.host.shell.frame;

import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.control.Button;
import parlour.host.core.text.Language;
import parlour.host.shell.keys.Command;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Kit;

/**
 * What every screen is given.
 *
 * @param pixelScale device pixels to one unit of layout: the interface scale times the display's
 */
public record Shell(
    Services services,
    Kit kit,
    Errands errands,
    Navigator navigator,
    Cards cards,
    Toasts toasts,
    Motion motion,
    KeyBindings keys,
    Preferences preferences,
    Wardrobe wardrobe,
    ObservableDoubleValue pixelScale) {

  /** Makes the controls that change a value. */
  public Inputs inputs() {
    return new Inputs(kit);
  }

  /** The language being spoken now. */
  public Language language() {
    return preferences.language().getValue();
  }

  /** A button for a command, which shows only its icon, and its name and key when pointed at. */
  public Button commandButton(Icon icon, Command command, Runnable action, String... styles) {
    return kit.explained(kit.iconButton(icon, command.title(), action, styles), keys.tip(command));
  }

  /** Goes to a place that takes some work to reach; a refusal becomes a toast. */
  public void go(Supplier<Place> place) {
    errands.run(place, navigator::go);
  }
}
