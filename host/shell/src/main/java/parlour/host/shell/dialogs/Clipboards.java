package parlour.host.shell.dialogs;

import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Text on the system's clipboard. */
public final class Clipboards {
  private Clipboards() {}

  /** Puts text there. */
  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  /** The text that is there, or the empty string. */
  public static String text() {
    return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
  }
}
