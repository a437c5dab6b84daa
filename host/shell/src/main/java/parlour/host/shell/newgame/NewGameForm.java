package parlour.host.shell.newgame;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.play.PositionView;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.records.GameResults;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.LabelledForm;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FormErrorLabel;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.focus.KeyboardScrolling;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.NextGame;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.navigation.RouteResolver;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** The content of one open new-game dialog: a mode, its options, a seed and a position. */
final class NewGameForm {
  private static final MessageBundle TEXTS = MessageBundle.beside(NewGameForm.class);

  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final Navigator navigator;
  private final ControlFactory controls;
  private final Game game;
  private final ModalDialog dialog;
  private final FormErrorLabel error;
  private final Property<Mode> mode;
  private final Map<Mode, OptionsForm> forms = new HashMap<>();
  private final VBox modePart = Layouts.column(Spacing.MEDIUM);
  private final TextField seed;
  private final TextArea position = Layouts.id("position", new TextArea());
  private final Optional<Setup> last;
  private final PlayedGames games;

  record PlayedGames(GameResults results, Map<Mode, PositionView> inProgress) {}

  NewGameForm(
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      Navigator navigator,
      Game game,
      Optional<Setup> last,
      PlayedGames games) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.navigator = navigator;

    this.game = game;
    this.last = last;
    this.games = games;
    dialog = dialogs.titled(TEXTS.message("title", game.name())).width(680).alignedToTop();
    error = new FormErrorLabel(controls);
    seed = Layouts.id("seed", controls.field(TEXTS.message("seed.prompt")));
    mode =
        new SimpleObjectProperty<>(
            last.flatMap(setup -> game.info().mode(setup.mode()))
                .orElse(game.info().featuredMode()));
  }

  void open() {
    if (game.info().modes().size() > 1) {
      dialog.with(controls.inputs().choice(mode, game.info().modes(), game::name));
    }
    mode.addListener((chosen, was, is) -> showMode());
    showMode();
    LabelledForm more = more();
    Button unfold =
        Layouts.id(
            "unfold", controls.button(LineIcon.DOWN, TEXTS.message("more"), () -> {}, "quiet"));
    unfold.setOnAction(
        event -> {
          Layouts.show(more, true);
          seed.requestFocus();
          Layouts.show(unfold, false);
          FxThread.later(50, () -> KeyboardScrolling.reveal(more));
        });
    Button start =
        Layouts.id(
            "start",
            controls.button(LineIcon.PLAY, TEXTS.message("start"), this::deal, "primary", "solid"));
    dialog.with(modePart, more, error.view()).buttons(unfold, dialogs.cancel(dialog), start).show();
  }

  private LabelledForm more() {
    LabelledForm more =
        new LabelledForm(controls, OptionsForm.NAMES_WIDTH).line(TEXTS.message("seed"), seed);
    seed.setOnAction(event -> deal());
    if (game.hasNotation()) {
      position.setPrefRowCount(2);
      position.setWrapText(true);
      position.promptTextProperty().bind(controls.localised(TEXTS.message("position.prompt")));
      more.line(TEXTS.message("position"), position);
    }
    Layouts.show(more, false);
    return more;
  }

  private void showMode() {
    Mode chosen = mode.getValue();
    List<Node> parts = new ArrayList<>();
    game.texts()
        .find("mode." + chosen.id() + ".about")
        .or(() -> game.texts().find("about"))
        .ifPresent(about -> parts.add(controls.paragraph(about, "muted")));
    Optional.ofNullable(games.inProgress.get(chosen)).map(this::inProgress).ifPresent(parts::add);
    parts.addAll(form().parts());
    if (chosen.levels() > 0) {
      parts.add(
          Layouts.id(
              "open-map",
              controls.button(
                  LineIcon.MAP,
                  TEXTS.message("map"),
                  dialog.closeThen(
                      () -> navigator.go(new Route.LevelMap(game.id(), chosen.id()))))));
    }
    modePart.getChildren().setAll(parts);
    error.clear();
  }

  private OptionsForm form() {
    return forms.computeIfAbsent(
        mode.getValue(),
        chosen -> {
          GameResults results = games.results.in(chosen);
          Setup first =
              last.filter(setup -> setup.mode().equals(chosen.id()))
                  .or(
                      () ->
                          results.where(result -> result.deal().daily().isEmpty()).setups().stream()
                              .findFirst())
                  .map(setup -> NextGame.completed(chosen, setup))
                  .orElse(chosen.windowDefaults());
          int next = chosen.levels() > 0 ? results.progress(chosen).next() : 0;
          return new OptionsForm(
              controls, game, chosen, next > 0 ? first.with(Mode.LEVEL, next) : first, next);
        });
  }

  private Node inProgress(PositionView view) {
    Route route = new Route.ContinueGame(game.id(), Optional.of(view.mode().id()));
    VBox words =
        Layouts.column(
            0,
            controls.paragraph(
                TEXTS.message(
                    "in-progress",
                    view.turn(),
                    Formats.number(view.standing().score()),
                    view.deal().level(view.mode()).isPresent()
                        ? SetupLabels.title(view)
                        : TEXTS.message("a-game")),
                "strong"),
            controls.paragraph(TEXTS.message("in-progress.safe"), "caption", "muted"));
    Button resume =
        controls.button(TEXTS.message("continue"), dialog.closeThen(() -> navigator.go(route)));
    return Layouts.styled(
        Layouts.row(Spacing.MEDIUM, Layouts.growing(words), Layouts.id("resume", resume)), "well");
  }

  private void deal() {
    DealRequest dealRequest = DealRequest.of(form().setup());
    String typedSeed = seed.getText();
    String typedPosition = position.getText();
    tasks.run(
        () ->
            RouteResolver.newGame(
                game, Deals.validate(game, refine(dealRequest, typedSeed, typedPosition))),
        route -> dialog.closeAndRun(() -> navigator.go(route)),
        error::show);
  }

  /** Adds what was typed under "more" to a request. */
  static DealRequest refine(DealRequest dealRequest, String seed, String position) {
    DealRequest refined = position.isBlank() ? dealRequest : dealRequest.withPosition(position);
    String digits = TypedText.normalise(seed).replaceAll("[\\s,_]", "");
    try {
      return digits.isEmpty() ? refined : refined.withSeed(Long.parseLong(digits));
    } catch (NumberFormatException notANumber) {
      throw TEXTS.error("seed.bad", seed.strip());
    }
  }
}
