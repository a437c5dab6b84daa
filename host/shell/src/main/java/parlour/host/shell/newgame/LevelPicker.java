package parlour.host.shell.newgame;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResults;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;

/** A mode's levels, a page at a time, with their locks, stars and best results. */
final class LevelPicker {
  private static final MessageBundle TEXTS = MessageBundle.beside(LevelPicker.class);
  private static final int PAGE = 40;

  private final ControlFactory controls;
  private final Game game;
  private final Mode mode;
  private final GameResults results;
  private final Property<Integer> level;
  private final ColumnGrid grid = new ColumnGrid(48, 10, Spacing.SMALL);
  private final Label caption = Layouts.styled(ChineseFontSwitch.install(new Label()), "strong");
  private final VBox view;
  private int page;

  LevelPicker(
      ControlFactory controls, Game game, Mode mode, GameResults results, Property<Integer> level) {
    this.controls = controls;
    this.game = game;
    this.mode = mode;
    this.results = results;
    this.level = level;
    HBox head = Layouts.row(Spacing.SMALL, Layouts.growing(caption));
    if (mode.levels() > PAGE) {
      head.getChildren()
          .addAll(
              controls.iconButton(LineIcon.LEFT, TEXTS.message("levels.earlier"), () -> turn(-1)),
              controls.iconButton(LineIcon.RIGHT, TEXTS.message("levels.later"), () -> turn(1)));
    }
    view = Layouts.column(Spacing.SMALL, head, grid);
    level.subscribe(chosen -> controls.withText(caption, describe(chosen)));
    turn((level.getValue() - 1) / PAGE);
  }

  /** The first level that has not been won, or the last. */
  static int nextToPlay(Mode mode, GameResults results) {
    return IntStream.range(1, mode.levels())
        .filter(level -> results.onLevel(mode, level).wins() == 0)
        .findFirst()
        .orElse(mode.levels());
  }

  Node view() {
    return view;
  }

  private void turn(int pages) {
    page = Math.floorMod(page + pages, (mode.levels() - 1) / PAGE + 1);
    int last = Math.min(mode.levels(), (page + 1) * PAGE);
    grid.getChildren()
        .setAll(IntStream.rangeClosed(page * PAGE + 1, last).mapToObj(this::button).toList());
  }

  private Node button(int number) {
    GameResults played = results.onLevel(mode, number);
    boolean open = results.isOpen(mode, number);
    ToggleButton button = Layouts.styled(InputFactory.radioButton(level, number), "level");
    button.setText(Integer.toString(number));
    button.setDisable(!open);
    if (!open) {
      button.setGraphic(LineIcon.LOCK.node(14));
    } else if (played.wins() > 0 && played.stars() == 0) {
      button.setGraphic(LineIcon.CHECK.node(14));
    } else {
      button.setGraphic(StarRating.row(played.stars(), 13));
    }
    Message state = open ? StarRating.description(played.stars()) : TEXTS.message("levels.locked");
    return Layouts.id(
        "level-" + number,
        controls.withAccessibleName(button, SetupLabels.joined(describe(number), state)));
  }

  private Message describe(int number) {
    return Stream.of(
            game.texts().find("mode." + mode.id() + ".level." + number),
            results
                .onLevel(mode, number)
                .best(mode)
                .map(best -> TEXTS.message("levels.best", Formats.number(best.value()))))
        .flatMap(Optional::stream)
        .reduce(SetupLabels.level(number), SetupLabels::joined);
  }
}
