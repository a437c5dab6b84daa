package parlour.host.shell.controls;

import javafx.beans.InvalidationListener;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;

/**
 * Marks a control {@code :han} while its text has Chinese in it, so that the stylesheet can give it
 * a font that does. On Linux, JavaFX's own fallback passes over the usual one and draws boxes.
 */
public final class ChineseFontSwitch {
  private static final PseudoClass HAN = PseudoClass.getPseudoClass("han");
  private static final InvalidationListener MARK = text -> mark((StringProperty) text);

  private ChineseFontSwitch() {}

  /** A label or button that can show Chinese, whatever language the window is in. */
  public static <T extends Labeled> T install(T control) {
    follow(control.textProperty());
    return control;
  }

  /** The same for a field. */
  static <T extends TextInputControl> T install(T field) {
    follow(field.textProperty());
    return field;
  }

  private static void follow(StringProperty text) {
    text.removeListener(MARK);
    text.addListener(MARK);
    mark(text);
  }

  private static void mark(StringProperty text) {
    boolean han = text.getValueSafe().codePoints().anyMatch(Character::isIdeographic);
    ((Node) text.getBean()).pseudoClassStateChanged(HAN, han);
  }
}
