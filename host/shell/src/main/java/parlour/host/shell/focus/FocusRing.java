package parlour.host.shell.focus;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Rings the focused control, and scrolls to it, while the player uses the keyboard. JavaFX's own
 * {@code :focus-visible} misses focus that a screen or a dialog gives.
 */
public final class FocusRing {
  private static final PseudoClass RING = PseudoClass.getPseudoClass("ring");

  private final Scene scene;
  private boolean keyboard;

  public FocusRing(Scene scene) {
    this.scene = scene;
  }

  public void install() {
    scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> use(true));
    scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> use(false));
    scene
        .focusOwnerProperty()
        .addListener(
            (owner, was, is) -> {
              ring(was, false);
              ring(is, keyboard);
              if (is != null && keyboard) {
                KeyboardScrolling.reveal(is);
              }
            });
  }

  private void use(boolean keyboard) {
    this.keyboard = keyboard;
    ring(scene.getFocusOwner(), keyboard);
  }

  private static void ring(@Nullable Node node, boolean on) {
    if (node != null) {
      node.pseudoClassStateChanged(RING, on);
    }
  }
}
