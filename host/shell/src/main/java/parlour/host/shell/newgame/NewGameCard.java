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
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Game;
import parlour.host.core.play.View;
import parlour.host.core.records.Ledger;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.TypedText;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Problem;
import parlour.host.shell.frame.Requests;
import parlour.host.shell.frame.Scrolling;
import parlour.host.shell.frame.Services;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Form;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** Chooses a mode, its options and a level, and deals. The game that it replaces stays on disk. */
public final class NewGameCard {
  private static final Phrasebook TEXTS = Phrasebook.beside(NewGameCard.class);

  private final Shell shell;
  private final Kit kit;
  private final Game game;
  private final Card card;
  private final Problem problem;
  private final Property<Mode> mode;
  private final Map<Mode, OptionsForm> forms = new HashMap<>();
  private final VBox modePart = Layout.column(Space.MEDIUM);
  private final TextField seed;
  private final TextArea position = Layout.id("position", new TextArea());
  private final Optional<Setup> last;
  private final History history;

  private record History(Ledger ledger, Map<Mode, View> inProgress) {}

  private NewGameCard(Shell shell, Game game, Optional<Setup> last, History history) {
    this.shell = shell;
    this.kit = shell.kit();
    this.game = game;
    this.last = last;
    this.history = history;
    card = shell.cards().titled(TEXTS.message("title", game.name())).width(680).hanging();
    problem = new Problem(kit);
    seed = Layout.id("seed", kit.field(TEXTS.message("seed.prompt")));
    mode =
        new SimpleObjectProperty<>(
            last.flatMap(setup -> game.info().mode(setup.mode()))
                .orElse(game.info().modes().get(0)));
  }

  /**
   * Shows the card.
   *
   * @param last the setup to offer first, such as that of the game on the table
   */
  public static void show(Shell shell, Game game, Optional<Setup> last) {
    shell
        .errands()
        .run(
            () -> history(shell.services(), game),
            history -> new NewGameCard(shell, game, last, history).open());
  }

  private static History history(Services services, Game game) {
    Map<Mode, View> inProgress = new HashMap<>();
    for (Mode mode : game.info().modes()) {
      services
          .playthroughs()
          .glance(game, mode)
          .filter(view -> view.turn() > 0 && !view.moves().isEmpty())
          .ifPresent(view -> inProgress.put(mode, view));
    }
    return new History(services.records().of(game.id()), inProgress);
  }

  private void open() {
    if (game.info().modes().size() > 1) {
      card.with(shell.inputs().choice(mode, game.info().modes(), game::name));
    }
    mode.addListener((chosen, was, is) -> showMode());
    showMode();
    Form more = more();
    Button unfold =
        Layout.id("unfold", kit.button(Icon.DOWN, TEXTS.message("more"), () -> {}, "quiet"));
    unfold.setOnAction(
        event -> {
          Layout.show(more, true);
          seed.requestFocus();
          Layout.show(unfold, false);
          Errands.later(50, () -> Scrolling.reveal(more));
        });
    Button start =
        Layout.id(
            "start", kit.button(Icon.PLAY, TEXTS.message("start"), this::deal, "primary", "solid"));
    card.with(modePart, more, problem.view())
        .buttons(unfold, shell.cards().cancel(card), start)
        .show();
  }

  private Form more() {
    Form more = new Form(kit, OptionsForm.NAMES_WIDTH).line(TEXTS.message("seed"), seed);
    seed.setOnAction(event -> deal());
    if (game.hasNotation()) {
      position.setPrefRowCount(2);
      position.setWrapText(true);
      position.promptTextProperty().bind(kit.words(TEXTS.message("position.prompt")));
      more.line(TEXTS.message("position"), position);
    }
    Layout.show(more, false);
    return more;
  }

  private void showMode() {
    Mode chosen = mode.getValue();
    List<Node> parts = new ArrayList<>();
    game.texts()
        .find("mode." + chosen.id() + ".about")
        .or(() -> game.texts().find("about"))
        .ifPresent(about -> parts.add(kit.paragraph(about, "muted")));
    Optional.ofNullable(history.inProgress.get(chosen)).map(this::inProgress).ifPresent(parts::add);
    parts.addAll(form().parts());
    modePart.getChildren().setAll(parts);
    problem.clear();
  }

  private OptionsForm form() {
    return forms.computeIfAbsent(
        mode.getValue(),
        chosen -> {
          Ledger ledger = history.ledger.in(chosen);
          Setup first =
              last.filter(setup -> setup.mode().equals(chosen.id()))
                  .or(() -> ledger.setups().stream().findFirst())
                  .orElse(chosen.defaults());
          return new OptionsForm(shell, game, chosen, first, ledger);
        });
  }

  private Node inProgress(View view) {
    Place place = new Place.Continue(game.id(), Optional.of(view.mode().id()));
    VBox words =
        Layout.column(
            0,
            kit.paragraph(
                TEXTS.message("in-progress", view.turn(), Figures.number(view.standing().score())),
                "strong"),
            kit.paragraph(TEXTS.message("in-progress.safe"), "caption", "muted"));
    Button resume =
        kit.button(TEXTS.message("continue"), card.closeThen(() -> shell.navigator().go(place)));
    return Layout.styled(
        Layout.row(Space.MEDIUM, Layout.growing(words), Layout.id("resume", resume)), "well");
  }

  private void deal() {
    Wish wish = Wish.of(form().setup());
    String typedSeed = seed.getText();
    String typedPosition = position.getText();
    shell
        .errands()
        .run(
            () -> Requests.newGame(game, Deals.grant(game, refine(wish, typedSeed, typedPosition))),
            place -> card.leadTo(() -> shell.navigator().go(place)),
            problem::show);
  }

  /** Adds what was typed under "more" to a wish. */
  static Wish refine(Wish wish, String seed, String position) {
    Wish refined = position.isBlank() ? wish : wish.withPosition(position);
    String digits = TypedText.plain(seed).replaceAll("[\\s,_]", "");
    try {
      return digits.isEmpty() ? refined : refined.withSeed(Long.parseLong(digits));
    } catch (NumberFormatException notANumber) {
      throw TEXTS.refusal("seed.bad", seed.strip());
    }
  }
}
