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
import parlour.host.core.game.Game;
import parlour.host.core.records.Ledger;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Han;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;
import parlour.host.shell.kit.Stars;

/** A mode's levels, a page at a time, with their locks, stars and best results. */
final class LevelPicker {
  private static final Phrasebook TEXTS = Phrasebook.beside(LevelPicker.class);
  private static final int PAGE = 40;

  private final Kit kit;
  private final Game game;
  private final Mode mode;
  private final Ledger ledger;
  private final Property<Integer> level;
  private final Grid grid = new Grid(48, 10, Space.SMALL);
  private final Label caption = Layout.styled(Han.able(new Label()), "strong");
  private final VBox view;
  private int page;

  LevelPicker(Kit kit, Game game, Mode mode, Ledger ledger, Property<Integer> level) {
    this.kit = kit;
    this.game = game;
    this.mode = mode;
    this.ledger = ledger;
    this.level = level;
    HBox head = Layout.row(Space.SMALL, Layout.growing(caption));
    if (mode.levels() > PAGE) {
      head.getChildren()
          .addAll(
              kit.iconButton(Icon.LEFT, TEXTS.message("levels.earlier"), () -> turn(-1)),
              kit.iconButton(Icon.RIGHT, TEXTS.message("levels.later"), () -> turn(1)));
    }
    view = Layout.column(Space.SMALL, head, grid);
    level.subscribe(chosen -> kit.worded(caption, describe(chosen)));
    turn((level.getValue() - 1) / PAGE);
  }

  /** The first level that has not been won, or the last. */
  static int nextToPlay(Mode mode, Ledger ledger) {
    return IntStream.range(1, mode.levels())
        .filter(level -> ledger.onLevel(mode, level).wins() == 0)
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
    Ledger played = ledger.onLevel(mode, number);
    boolean open = ledger.isOpen(mode, number);
    ToggleButton button = Layout.styled(Inputs.pick(level, number), "level");
    button.setText(Integer.toString(number));
    button.setDisable(!open);
    if (!open) {
      button.setGraphic(Icon.LOCK.node(14));
    } else if (played.wins() > 0 && played.stars() == 0) {
      button.setGraphic(Icon.CHECK.node(14));
    } else {
      button.setGraphic(Stars.row(played.stars(), 13));
    }
    Message state = open ? Stars.words(played.stars()) : TEXTS.message("levels.locked");
    return Layout.id("level-" + number, kit.named(button, Setups.dotted(describe(number), state)));
  }

  private Message describe(int number) {
    return Stream.of(
            game.texts().find("mode." + mode.id() + ".level." + number),
            ledger
                .onLevel(mode, number)
                .best(mode)
                .map(best -> TEXTS.message("levels.best", Figures.number(best.value()))))
        .flatMap(Optional::stream)
        .reduce(Setups.level(number), Setups::dotted);
  }
}
