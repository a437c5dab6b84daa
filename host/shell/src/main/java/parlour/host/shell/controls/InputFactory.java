package parlour.host.shell.controls;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.event.ActionEvent;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;

/**
 * Makes the controls that change a value. Each follows its property for as long as it is in use.
 */
public final class InputFactory {
  private static final MessageBundle TEXTS = MessageBundle.beside(InputFactory.class);

  private static final int MAX_CHIPS = 8;

  private final ControlFactory controls;

  InputFactory(ControlFactory controls) {
    this.controls = controls;
  }

  /** One of a few values, all in view. */
  public <T> FlowPane choice(Property<T> value, List<T> values, Function<T, Message> names) {
    FlowPane chips = Layouts.flow();
    for (T each : values) {
      ToggleButton chip = radioButton(value, each);
      chips.getChildren().add(controls.withText(Layouts.styled(chip, "chip"), names.apply(each)));
    }
    return chips;
  }

  /** One of the keys of a map, in its order, each shown by its name. */
  public <T> FlowPane choice(Property<T> value, Map<T, Message> names) {
    return choice(
        value, List.copyOf(names.keySet()), each -> Objects.requireNonNull(names.get(each)));
  }

  /**
   * One of any number of named keys. Of many, the first few show, with a field to find the others.
   */
  public <T> FlowPane searchableChoice(Property<T> value, Map<T, Message> names) {
    if (names.size() <= MAX_CHIPS) {
      return choice(value, names);
    }
    TextField search = Layouts.id("search", controls.field(TEXTS.message("search")));
    FlowPane row = Layouts.flow(search);
    search
        .textProperty()
        .subscribe(
            typed -> {
              String wanted = typed.strip().toLowerCase(Locale.ROOT);
              Stream<T> matches =
                  names.entrySet().stream()
                      .filter(
                          entry ->
                              entry
                                  .getValue()
                                  .in(controls.language().getValue())
                                  .toLowerCase(Locale.ROOT)
                                  .contains(wanted))
                      .map(Map.Entry::getKey)
                      .limit(MAX_CHIPS - 1);
              List<T> shown =
                  Stream.concat(matches, Stream.of(value.getValue())).distinct().toList();
              row.getChildren().remove(1, row.getChildren().size());
              row.getChildren()
                  .addAll(
                      List.copyOf(
                          choice(value, shown, each -> Objects.requireNonNull(names.get(each)))
                              .getChildren()));
            });
    search.setOnAction(event -> ((ToggleButton) row.getChildren().get(1)).fire());
    return row;
  }

  /** A blank button that sets {@code value} to {@code own}, and is selected while it is that. */
  public static <T> ToggleButton radioButton(Property<T> value, T own) {
    ToggleButton button =
        new ToggleButton() {
          @Override
          public void fire() {
            if (!isDisabled()) {
              value.setValue(own);
              fireEvent(new ActionEvent());
            }
          }
        };
    button
        .selectedProperty()
        .bind(Bindings.createBooleanBinding(() -> own.equals(value.getValue()), value));
    return button;
  }

  /** On or off. */
  public ToggleButton toggle(Property<Boolean> value, Message name) {
    ToggleButton toggle =
        controls.withAccessibleName(Layouts.styled(new ToggleButton(), "switch"), name);
    toggle.setGraphic(Layouts.styled(new StackPane(Layouts.styled(new Region(), "knob")), "rail"));
    toggle.selectedProperty().bindBidirectional(value);
    toggle
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    TEXTS
                        .message(value.getValue() ? "on" : "off")
                        .in(controls.language().getValue()),
                value,
                controls.language()));
    return toggle;
  }

  /** A whole number between a minus and a plus, which can also be typed. */
  public HBox stepper(Property<Integer> value, int min, int max, Message name) {
    TextField typed = controls.withAccessibleName(Layouts.styled(new TextField(), "number"), name);
    typed.setPrefColumnCount(Math.max(2, Integer.toString(max).length()));
    IntConsumer set =
        number -> {
          value.setValue(number);
          typed.setText(Integer.toString(number));
        };
    Consumer<Long> clamp = number -> set.accept((int) Math.max(min, Math.min(max, number)));
    Runnable read =
        () -> {
          String digits = TypedText.normalise(typed.getText()).strip();
          clamp.accept(
              digits.matches("[-+]?\\d{1,18}") ? Long.parseLong(digits) : value.getValue());
        };
    set.accept(value.getValue());
    typed.setOnAction(event -> read.run());
    typed.focusedProperty().addListener((focus, was, is) -> read.run());
    return Layouts.row(
        Spacing.SMALL,
        controls.iconButton(
            LineIcon.MINUS, TEXTS.message("less", name), () -> clamp.accept(value.getValue() - 1L)),
        typed,
        controls.iconButton(
            LineIcon.PLUS, TEXTS.message("more", name), () -> clamp.accept(value.getValue() + 1L)));
  }

  /** A whole number on a track that is coloured up to its handle. */
  public Slider slider(Property<Integer> value, int min, int max, int step, Message name) {
    Slider slider = controls.withAccessibleName(new FilledSlider(min, max, value.getValue()), name);
    slider.setBlockIncrement(step);
    slider
        .valueProperty()
        .addListener((at, was, is) -> value.setValue(Math.round(is.floatValue())));
    ChangeListener<Integer> follow =
        (at, was, is) -> {
          if (Math.round(slider.getValue()) != is) {
            slider.setValue(is);
          }
        };
    // The slider holds the listener, so that a long-lived property does not hold the slider.
    slider.setUserData(follow);
    value.addListener(new WeakChangeListener<>(follow));
    return slider;
  }
}
