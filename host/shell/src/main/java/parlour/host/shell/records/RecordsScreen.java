package parlour.host.shell.records;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.host.core.game.Game;
import parlour.host.core.records.Ledger;
import parlour.host.core.records.Result;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.GamePage;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Form;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;
import parlour.host.shell.kit.Stars;

/** A game's results, for one mode and setup at a time. */
public final class RecordsScreen extends GamePage {
  private static final Phrasebook TEXTS = Phrasebook.beside(RecordsScreen.class);
  private static final int MOST_LINES = 10;

  private final Map<String, Mode> chosenModes = new HashMap<>();
  private Optional<Setup> chosenSetup = Optional.empty();
  private int recentLines = MOST_LINES;

  public RecordsScreen(Shell shell) {
    super(shell);
  }

  @Override
  protected void show(Game game, Ledger all) {
    List<Mode> modes = game.info().modes();
    Mode mode =
        Optional.ofNullable(chosenModes.get(game.id()))
            .filter(modes::contains)
            .or(
                () ->
                    all.setups().stream()
                        .findFirst()
                        .flatMap(last -> game.info().mode(last.mode())))
            .orElse(modes.get(0));
    List<Setup> setups = all.in(mode).setups();
    Optional<Setup> setup = chosenSetup.filter(setups::contains);
    Ledger ledger = setup.map(all::in).orElse(all.in(mode));

    Property<Mode> modeChoice = new SimpleObjectProperty<>(mode);
    modeChoice.subscribe(
        (was, is) -> {
          chosenModes.put(game.id(), is);
          show(game, all);
        });
    Form filters =
        new Form(kit, 64)
            .line(TEXTS.message("mode"), shell.inputs().choice(modeChoice, modes, game::name));
    if (setups.size() > 1) {
      filters.line(TEXTS.message("setup"), setupChoice(game, mode, all, setup));
    }
    VBox summary = Layout.styled(Layout.column(Space.MEDIUM, filters), "panel");
    if (ledger.results().isEmpty()) {
      fill(summary, nothingYet(Icon.TROPHY, TEXTS.message("none")));
      return;
    }
    summary.getChildren().add(figures(mode, ledger));
    if (ledger.results().size() > 1) {
      summary.getChildren().add(new ScoreChart(kit, ledger.results()).view());
    }
    fill(
        summary,
        new Grid(440, 2, Space.MEDIUM, best(game, mode, ledger), recent(game, all, ledger)));
  }

  private Node setupChoice(Game game, Mode mode, Ledger all, Optional<Setup> setup) {
    Property<Optional<Setup>> choice = new SimpleObjectProperty<>(setup);
    choice.subscribe(
        (was, is) -> {
          chosenSetup = is;
          show(game, all);
        });
    List<Optional<Setup>> choices = new ArrayList<>(List.of(Optional.empty()));
    all.in(mode).setups().forEach(each -> choices.add(Optional.of(each)));
    return shell
        .inputs()
        .choice(
            choice,
            choices,
            each ->
                each.map(known -> Setups.options(game, mode, known)).orElse(TEXTS.message("all")));
  }

  private Node figures(Mode mode, Ledger ledger) {
    return new Grid(
        148,
        6,
        Space.SMALL,
        figure(
            ledger.best(mode).map(best -> Figures.of(best.value())).orElse(Message.plain("–")),
            TEXTS.message("best")),
        figure(Figures.of(ledger.results().size()), TEXTS.message("games")),
        figure(Figures.of(ledger.wins()), TEXTS.message("wins")),
        figure(Figures.of(ledger.streak().current()), TEXTS.message("streak")),
        figure(Figures.of(ledger.streak().longest()), TEXTS.message("longest")),
        figure(Figures.span(ledger.time().toSeconds()), TEXTS.message("time")));
  }

  private Node best(Game game, Mode mode, Ledger ledger) {
    List<Result> ranked = ledger.ranked(mode);
    Node lines =
        ranked.isEmpty()
            ? kit.paragraph(TEXTS.message("no-best"), "muted")
            : lines(game, ranked.subList(0, Math.min(MOST_LINES, ranked.size())));
    return panel(TEXTS.message("best-results"), lines);
  }

  private Node recent(Game game, Ledger all, Ledger ledger) {
    List<Result> latest =
        ledger.results().stream()
            .sorted(Comparator.comparing(Result::started).reversed())
            .limit(recentLines)
            .toList();
    VBox panel = panel(TEXTS.message("recent"), lines(game, latest));
    if (latest.size() < ledger.results().size()) {
      Runnable older =
          () -> {
            recentLines += 2 * MOST_LINES;
            show(game, all);
          };
      panel
          .getChildren()
          .add(Layout.id("older", kit.button(Icon.DOWN, TEXTS.message("older"), older, "quiet")));
    }
    return Layout.id("recent", panel);
  }

  private Node lines(Game game, List<Result> results) {
    return Layout.column(
        Space.SMALL, results.stream().map(result -> line(game, result)).toArray(Node[]::new));
  }

  private Node line(Game game, Result result) {
    Message date = Figures.date(LocalDate.ofInstant(result.started(), ZoneId.systemDefault()));
    Message facts =
        Setups.dotted(
            Setups.dotted(date, TEXTS.message("moves", result.turns())),
            Setups.name(game, result.deal().setup()));
    HBox head = Layout.row(Space.SMALL, kit.label(Figures.of(result.value()), "heading"));
    if (result.stars() > 0) {
      head.getChildren().add(kit.named(Stars.row(result.stars(), 14), Stars.words(result.stars())));
    }
    head.getChildren().add(Layout.spring());
    if (result.assisted()) {
      head.getChildren()
          .add(
              kit.explained(
                  kit.badge(Icon.HINT, TEXTS.message("assisted"), "muted"),
                  TEXTS.message("assisted.about")));
    }
    Message status = TEXTS.message("status." + result.status().name().toLowerCase(Locale.ROOT));
    Button replay =
        kit.iconButton(Icon.PLAY, TEXTS.message("replay"), () -> replay(game, result), "replay");
    kit.named(
        replay,
        Setups.dotted(TEXTS.message("replay"), Setups.dotted(Figures.of(result.value()), facts)));
    if (result.status() != Status.LOST) {
      head.getChildren().add(kit.badge(status, result.isWon() ? "good" : "muted"));
    }
    VBox words = Layout.column(0, head, kit.label(facts, "caption", "muted"));
    return Layout.row(Space.SMALL, Layout.growing(words), replay);
  }
}
