package parlour.host.shell.studio;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.api.Scene;
import parlour.host.art.ThemePainter;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.base.text.Language;
import parlour.host.play.Preview;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.pictures.PictureFactory;

/** A board of any installed game in the draft's theme, painted again at each change. */
final class LiveBoard {
  private final ControlFactory controls;
  private final ThemePainter painter;
  private final DraftHistory history;
  private final Property<Optional<Game>> game = new SimpleObjectProperty<>(Optional.empty());
  private final Map<Game, Scene> samples = new ConcurrentHashMap<>();
  private final AsyncImagePane backdrop;
  private final AsyncImagePane board;
  private final VBox choices = Layouts.column(0);
  private final VBox view;

  LiveBoard(
      ControlFactory controls,
      PictureFactory pictures,
      ThemePainter painter,
      DraftHistory history) {
    this.controls = controls;
    this.painter = painter;
    this.history = history;
    backdrop = pictures.pane();
    board = Layouts.id("live-board", pictures.pane());
    StackPane.setMargin(board, new Insets(Spacing.MEDIUM));
    StackPane preview = new StackPane(backdrop, board);
    preview.setMinHeight(120);
    Layouts.roundCorners(preview);
    ScrollPane games = Layouts.scrolling(choices);
    games.setMaxHeight(136);
    view =
        Layouts.styled(
            Layouts.column(Spacing.SMALL, Layouts.growing(preview), games), "panel", "snug");
    history.follow(draft -> paint());
    game.subscribe(this::paint);
  }

  Region view() {
    return view;
  }

  /** The game that is shown. */
  ObservableValue<Optional<Game>> game() {
    return game;
  }

  /** Offers these games, and goes on showing the same one if it is among them. */
  void offer(List<Game> games) {
    // Match-3 shows more of the pieces than most.
    String shown = game.getValue().map(Game::id).orElse("match3");
    game.setValue(
        games.stream()
            .filter(each -> each.id().equals(shown))
            .findFirst()
            .or(() -> games.stream().findFirst()));
    samples.keySet().retainAll(games);
    choices
        .getChildren()
        .setAll(
            controls
                .inputs()
                .choice(
                    game,
                    games.stream().map(Optional::of).toList(),
                    each -> each.orElseThrow().name()));
  }

  private void paint() {
    ThemeDraft draft = history.draft();
    Language language = controls.language().getValue();
    List<Object> behind =
        List.of(draft.palette(), draft.design().backdrop(), draft.design().scrim());
    if (!behind.equals(backdrop.getUserData())) {
      backdrop.setUserData(behind);
      backdrop.paint((width, height) -> painter.backdrop(draft.theme(), width, height));
    }
    game.getValue()
        .ifPresentOrElse(
            shown ->
                board.paint(
                    (width, height) ->
                        painter.scene(
                            draft.theme(),
                            shown,
                            samples.computeIfAbsent(shown, each -> Preview.sample(each).scene()),
                            width,
                            height,
                            language)),
            board::clear);
  }
}
