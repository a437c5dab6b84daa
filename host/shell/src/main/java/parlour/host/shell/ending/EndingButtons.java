package parlour.host.shell.ending;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.DailyShare;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.navigation.LevelSet;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.NextGame;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.replay.ReplayActions;

/**
 * What can be done after a game, the likeliest first. None of it loses anything that undo cannot
 * bring back.
 */
public final class EndingButtons {
  private static final MessageBundle TEXTS = MessageBundle.beside(EndingButtons.class);

  private final GameSession session;
  private final Playthroughs playthroughs;
  private final ControlFactory controls;
  private final Navigator navigator;
  private final Toasts toasts;
  private final ReplayActions replays;

  public EndingButtons(
      GameSession session,
      Playthroughs playthroughs,
      ControlFactory controls,
      Navigator navigator,
      Toasts toasts,
      ReplayActions replays) {
    this.session = session;
    this.playthroughs = playthroughs;
    this.controls = controls;
    this.navigator = navigator;
    this.toasts = toasts;
    this.replays = replays;
  }

  /** The main button, the others in pairs, and a row of links. */
  VBox build(Ending ending) {
    List<Button> choices = choices(ending);
    choices.forEach(Layouts::growing);
    Button main = Layouts.styled(choices.remove(0), "primary", "large");
    VBox column = Layouts.styled(Layouts.column(Spacing.SMALL, main), "choices");
    if (choices.size() % 2 == 1) {
      column.getChildren().add(choices.remove(0));
    }
    if (!choices.isEmpty()) {
      column.getChildren().add(new ColumnGrid(140, 2, Spacing.SMALL, choices.toArray(Node[]::new)));
    }
    column.getChildren().add(links(ending));
    return column;
  }

  private List<Button> choices(Ending ending) {
    PositionView view = ending.view();
    Setup setup = NextGame.completed(view.mode(), view.deal().setup());
    List<Button> choices = new ArrayList<>();
    Button sameDeal = button("try-again", LineIcon.RESTART, session::restart);
    if (ending.isWon()) {
      choices.addAll(actions(view));
    }
    if (view.deal().daily().isPresent()) {
      ending
          .earnedDay()
          .ifPresent(
              date ->
                  choices.add(button("share-daily", LineIcon.SHARE, () -> share(ending, date))));
      choices.add(sameDeal);
      choices.add(button("all-dailies", LineIcon.CALENDAR, this::leaveForDailies));
    } else if (ending.level().isPresent()) {
      LevelSet levels = ending.levels().orElseThrow();
      Button map = button("map", LineIcon.MAP, () -> navigator.go(levels.map()));
      ending
          .nextLevel()
          .ifPresent(
              next ->
                  choices.add(
                      button("next-level", LineIcon.RIGHT, () -> deal(levels, setup, next))));
      Button newDeal =
          button(
              ending.isWon() ? "play-again" : "new-deal",
              ending.isWon() ? LineIcon.RESTART : LineIcon.PLUS,
              () -> deal(levels, setup, ending.level().orElseThrow()));
      choices.addAll(
          !ending.isWon()
              ? List.of(sameDeal, newDeal, map)
              : view.earns() ? List.of(map, newDeal) : List.of(newDeal, map));
    } else if (view.deal().packLevel().isPresent()) {
      // The level has left its pack, and only this game still holds it.
      choices.add(sameDeal);
    } else {
      choices.add(button("play-again", LineIcon.PLUS, () -> deal(view.game(), setup)));
      if (!ending.isWon()) {
        choices.add(controls.withText(sameDeal, TEXTS.message("same-deal")));
      }
    }
    if (!ending.isWon()) {
      // After the main button, so that Enter never spends what an action costs.
      choices.addAll(1, actions(view));
    }
    return choices;
  }

  private List<Button> actions(PositionView view) {
    MessageBundle texts = view.game().texts();
    List<Button> buttons = new ArrayList<>();
    for (Move move : view.moves()) {
      if (move instanceof Move.Use use) {
        String key = "action." + use.action();
        Button button =
            controls.button(
                texts.find(key).orElse(Message.plain(use.action())),
                () -> session.play(use),
                "offer");
        texts.find(key + ".about").ifPresent(about -> controls.withTooltip(button, about));
        buttons.add(Layouts.id("use-" + use.action(), button));
      }
    }
    return buttons;
  }

  private Node links(Ending ending) {
    PositionView view = ending.view();
    FlowPane links = Layouts.flow();
    links.setAlignment(Pos.CENTER);
    links.setPrefWrapLength(0);
    if (view.canUndo() && !ending.isWon()) {
      links.getChildren().add(button("take-back", LineIcon.UNDO, session::undo, "link"));
      if (view.game().hasSolver() && view.mode().offersHints()) {
        links
            .getChildren()
            .add(button("last-winnable", LineIcon.BACK, session::backToWinnable, "link"));
      }
    }
    links
        .getChildren()
        .add(
            button(
                "watch-replay",
                LineIcon.PLAY,
                () -> replays.watch(view.game(), view.deal(), view.id()),
                "link"));
    return links;
  }

  private Button button(String id, LineIcon icon, Runnable action, String... styles) {
    return Layouts.id(id, controls.button(icon, TEXTS.message(id), action, styles));
  }

  private void deal(Game game, Setup setup) {
    session.open(() -> playthroughs.start(game, Deals.validate(game, DealRequest.of(setup))));
  }

  private void deal(LevelSet levels, Setup setup, int level) {
    session.open(() -> playthroughs.start(levels.game(), levels.deal(setup, level)));
  }

  private void share(Ending ending, LocalDate date) {
    DailyShare.text(ending.view().game(), date, ending.results())
        .ifPresent(line -> toasts.copy(line.in(controls.language().getValue())));
  }

  private void leaveForDailies() {
    navigator.go(Route.Section.LIBRARY);
    navigator.go(Route.Section.DAILY);
  }
}
