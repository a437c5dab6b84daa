package parlour.host.shell.controls;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;

/**
 * Makes labels and buttons whose words follow the player's language, and which screen readers can
 * name. Style classes are those of {@code shell.css}.
 */
public final class ControlFactory {
  private final ObservableValue<Language> language;

  public ControlFactory(ObservableValue<Language> language) {
    this.language = language;
  }

  /** Makes the controls that change a value. */
  public InputFactory inputs() {
    return new InputFactory(this);
  }

  /** The current language. */
  public ObservableValue<Language> language() {
    return language;
  }

  /** A message's words, now and after every change of language. */
  public ObservableValue<String> localised(Message message) {
    return Bindings.createStringBinding(() -> message.in(language.getValue()), language);
  }

  /** One line, which ends in an ellipsis if it must. */
  public Label label(Message message, String... styles) {
    return withText(Layouts.styled(new Label(), styles), message);
  }

  /** A label whose text the caller sets. */
  public static Label blankLabel(String... styles) {
    return Layouts.styled(ChineseFontSwitch.install(new Label()), styles);
  }

  /** A value over its name. */
  public VBox statTile(Message value, Message name) {
    VBox tile = Layouts.column(0, label(value, "title"), label(name, "caption", "muted"));
    tile.setAlignment(Pos.CENTER);
    return Layouts.styled(tile, "well");
  }

  /** One line after an icon. */
  public Label label(LineIcon icon, Message message, String... styles) {
    Label label = label(message, styles);
    label.setGraphic(icon.node(16));
    return label;
  }

  /** A word or a figure on a small plate, which is never cut short. */
  public Label badge(Message message, String... styles) {
    Label badge = Layouts.styled(label(message, styles), "badge");
    badge.setMinWidth(Region.USE_PREF_SIZE);
    return badge;
  }

  /** A badge with an icon before its words. */
  public Label badge(LineIcon icon, Message message, String... styles) {
    Label badge = badge(message, styles);
    badge.setGraphic(icon.node(16));
    return badge;
  }

  /** Text that wraps and is never cut short. */
  public Label paragraph(Message message, String... styles) {
    Label label = label(message, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** A button; the styles {@code primary}, {@code quiet} and {@code danger} set its weight. */
  public Button button(Message message, Runnable action, String... styles) {
    Button button = withText(Layouts.styled(new Button(), styles), message);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  /** A button with an icon before its words. */
  public Button button(LineIcon icon, Message message, Runnable action, String... styles) {
    Button button = button(message, action, styles);
    button.setGraphic(icon.node());
    return button;
  }

  /** A button that shows only its icon, and its name when pointed at. */
  public Button iconButton(LineIcon icon, Message name, Runnable action, String... styles) {
    Button button = button(icon, name, action, styles);
    button.getStyleClass().add("icon-only");
    return withTooltip(button, name);
  }

  /** A field for one line, which shows its name while empty. */
  public TextField field(Message name) {
    TextField field = withAccessibleName(ChineseFontSwitch.install(new TextField()), name);
    field.promptTextProperty().bind(localised(name));
    return field;
  }

  /** Gives a control its words, in place of any that it had. */
  public <T extends Labeled> T withText(T control, Message message) {
    control.setMnemonicParsing(false);
    control.textProperty().bind(localised(message));
    return ChineseFontSwitch.install(control);
  }

  /** Gives a node its name for screen readers. */
  public <T extends Node> T withAccessibleName(T node, Message name) {
    node.accessibleTextProperty().bind(localised(name));
    return node;
  }

  /** Gives a control a tip, which is made only when the pointer first arrives. */
  public <T extends Control> T withTooltip(T control, Message tip) {
    control.setOnMouseEntered(
        event -> {
          Tooltip tooltip = new Tooltip();
          tooltip.textProperty().bind(localised(tip));
          tooltip.setShowDelay(Duration.millis(400));
          control.setTooltip(tooltip);
          control.setOnMouseEntered(null);
        });
    return control;
  }
}
