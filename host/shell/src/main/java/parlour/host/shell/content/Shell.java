package parlour.host.shell.content;

import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.control.Button;
import parlour.host.base.text.Language;
import parlour.host.shell.appearance.ActiveTheme;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * What every screen is given.
 *
 * @param pixelScale device pixels to one unit of layout: the interface scale times the display's
 */
public record Shell(
    Services services,
    ControlFactory kit,
    BackgroundTasks errands,
    Navigator navigator,
    DialogStack cards,
    Toasts toasts,
    UiAnimations motion,
    KeyBindings keys,
    WindowPreferences preferences,
    ActiveTheme wardrobe,
    ObservableDoubleValue pixelScale) {

  /** Makes the controls that change a value. */
  public InputFactory inputs() {
    return new InputFactory(kit);
  }

  /** The language being spoken now. */
  public Language language() {
    return preferences.language().getValue();
  }

  /** A button for a command, which shows only its icon, and its name and key when pointed at. */
  public Button commandButton(
      LineIcon icon, KeyCommand command, Runnable action, String... styles) {
    return kit.withTooltip(
        kit.iconButton(icon, command.title(), action, styles), keys.tip(command));
  }

  /** Goes to a place that takes some work to reach; a refusal becomes a toast. */
  public void go(Supplier<Route> place) {
    errands.run(place, navigator::go);
  }
}
