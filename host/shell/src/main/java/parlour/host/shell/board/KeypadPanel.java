package parlour.host.shell.board;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import parlour.api.Ink;
import parlour.api.Keypad;
import parlour.api.Move;
import parlour.host.art.Palette;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.stage.BoardStyle;

/** A mode's keypad as buttons, which share out whatever room it is given. */
final class KeypadPanel extends Region {
  private static final MessageBundle TEXTS = MessageBundle.beside(KeypadPanel.class);
  private static final PseudoClass FAINT = PseudoClass.getPseudoClass("faint");

  /** A keypad with no more keys in a row can stand beside the board. */
  private static final int NARROW = 4;

  /** A narrow keypad with no more keys lies under the board as one row. */
  private static final int SHORT = 12;

  private static final double WORD_KEY = 1.5;

  /** The size of text that an icon matches when it is not scaled. */
  private static final double ICON_FONT_SIZE = 17;

  private final ControlFactory controls;
  private final BoardFactory boards;
  private final BackgroundTasks tasks;
  private final Consumer<String> type;
  private final Map<String, Button> buttons = new LinkedHashMap<>();
  private List<List<String>> declared = List.of();
  private List<Object> coloured = List.of();
  private boolean upright;

  KeypadPanel(
      ControlFactory controls, BoardFactory boards, BackgroundTasks tasks, Consumer<String> type) {
    this.controls = controls;
    this.boards = boards;
    this.tasks = tasks;
    this.type = type;
    Layouts.id("keypad", Layouts.styled(this, "keypad"));
  }

  void show(Optional<Keypad> keypad, Map<String, Ink> inks, Game game) {
    BoardStyle style = boards.style(game);
    List<List<String>> rows = keypad.map(Keypad::rows).orElse(List.of());
    if (!rows.equals(declared)) {
      declared = rows;
      buttons.clear();
      rows.stream().flatMap(List::stream).forEach(key -> buttons.put(key, button(key)));
      getChildren().setAll(buttons.values());
    }
    List<Object> state = List.of(rows, inks, style);
    if (!buttons.isEmpty() && !state.equals(coloured)) {
      coloured = state;
      tasks.run(
          () ->
              inks.values().stream()
                  .distinct()
                  .collect(Collectors.toMap(ink -> ink, ink -> boards.colour(style, ink))),
          colours ->
              buttons.forEach(
                  (key, button) -> {
                    Ink ink = inks.getOrDefault(key, Ink.PLAIN);
                    colour(key, button, ink, colours.getOrDefault(ink, 0));
                  }));
    }
  }

  boolean isNarrow() {
    return !declared.isEmpty() && declared.stream().allMatch(row -> row.size() <= NARROW);
  }

  void setUpright(boolean upright) {
    if (upright != this.upright) {
      this.upright = upright;
      requestLayout();
    }
  }

  int rows() {
    return arranged().size();
  }

  /** The width of the longest row, in keys. */
  double columns() {
    return arranged().stream().mapToDouble(KeypadPanel::span).max().orElse(1);
  }

  @Override
  protected void layoutChildren() {
    List<List<String>> rows = arranged();
    double unit = getWidth() / columns();
    double height = getHeight() / Math.max(1, rows.size());
    double gap = Math.min(Spacing.SMALL, Math.floor(unit / 9));
    long fontSize = Math.max(10, Math.round(0.4 * Math.min(unit, height)));
    setStyle("-fx-font-size: " + fontSize + "px;");
    buttons.values().stream()
        .map(Button::getGraphic)
        .filter(Objects::nonNull)
        .forEach(
            icon -> {
              icon.setScaleX(fontSize / ICON_FONT_SIZE);
              icon.setScaleY(fontSize / ICON_FONT_SIZE);
            });
    for (int row = 0; row < rows.size(); row++) {
      List<String> keys = rows.get(row);
      double stretch = keys.size() == 1 ? columns() / span(keys) : 1;
      double x = (getWidth() - unit * stretch * span(keys)) / 2;
      for (String key : keys) {
        double width = unit * stretch * span(List.of(key));
        Objects.requireNonNull(buttons.get(key))
            .resizeRelocate(
                snapPositionX(x + gap / 2),
                snapPositionY(row * height + gap / 2),
                snapSizeX(width - gap),
                snapSizeY(height - gap));
        x += width;
      }
    }
  }

  private List<List<String>> arranged() {
    return !upright && isNarrow() && buttons.size() <= SHORT
        ? List.of(List.copyOf(buttons.keySet()))
        : declared;
  }

  private Button button(String key) {
    Runnable press = () -> type.accept(key);
    Button button =
        isWord(key)
            ? controls.iconButton(
                key.equals(Move.Type.ENTER) ? LineIcon.CHECK : LineIcon.ERASE, name(key), press)
            : controls.button(name(key), press);
    // The keyboard has these keys already, and Tab should stay with the board's cells.
    button.setFocusTraversable(false);
    button.setMinSize(0, 0);
    return Layouts.id("key-" + key, button);
  }

  private void colour(String key, Button button, Ink ink, int argb) {
    boolean filled = ink != Ink.PLAIN && ink != Ink.FAINT;
    button.pseudoClassStateChanged(FAINT, ink == Ink.FAINT);
    // An underline tells "nearly" from "right" without colour.
    button.setUnderline(ink == Ink.NEAR);
    button.setStyle(
        filled
            ? "-face: "
                + Palette.css(argb)
                + "; -lip: derive(-face, -25%); -ink: ladder(-face, white 54%, black 55%);"
            : "");
    String meaning =
        switch (ink) {
          case GOOD -> "key.good";
          case NEAR -> "key.near";
          case BAD -> "key.bad";
          case FAINT -> "key.faint";
          default -> "key.plain";
        };
    controls.withAccessibleName(button, TEXTS.message(meaning, name(key)));
  }

  private static Message name(String key) {
    return isWord(key) ? TEXTS.message("key." + key) : Message.plain(key.toUpperCase(Locale.ROOT));
  }

  private static double span(List<String> keys) {
    return keys.stream().mapToDouble(key -> isWord(key) ? WORD_KEY : 1).sum();
  }

  private static boolean isWord(String key) {
    return key.equals(Move.Type.BACKSPACE) || key.equals(Move.Type.ENTER);
  }
}
