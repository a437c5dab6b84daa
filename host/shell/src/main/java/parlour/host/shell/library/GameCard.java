package parlour.host.shell.library;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.event.Notice;
import parlour.host.core.game.Game;
import parlour.host.core.play.Preview;
import parlour.host.core.play.View;
import parlour.host.core.records.Ledger;
import parlour.host.core.records.Result;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Painting;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Services;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;
import parlour.host.shell.newgame.NewGameCard;
import parlour.host.shell.rules.RulesCard;

/**
 * A game in the library. It is an empty box until it nears the window, and fetches its picture only
 * once it is in view, so that fifty games cost no more than six.
 */
final class GameCard extends StackPane {
  private static final Phrasebook TEXTS = Phrasebook.beside(GameCard.class);

  /** In a narrower card the main button needs all its room for its words. */
  private static final double ROOM_FOR_AN_ICON = 305;

  private final Shell shell;
  private final Game game;
  private final Painting picture;
  private final Runnable onPainted;
  private @Nullable Face face;
  private @Nullable Preview preview;
  private boolean inView;
  private boolean stale = true;
  private boolean failed;

  private record Face(Label progress, Label best, Button play) {}

  private record Glance(Preview preview, Optional<Result> best) {}

  GameCard(Shell shell, Game game, Runnable onPainted) {
    this.shell = shell;
    this.game = game;
    this.onPainted = onPainted;
    picture = new Painting(shell.errands(), shell.pixelScale());
    picture.painted().addListener((painted, was, is) -> onPainted.run());
    setId("game-" + game.id());
  }

  boolean isPainted() {
    return failed || picture.painted().get();
  }

  /** Makes the card's controls, if it has none yet. */
  Face furnish() {
    if (face == null) {
      face = build();
    }
    return face;
  }

  void setInView(boolean now) {
    boolean changed = now != inView;
    inView = now;
    if (now) {
      furnish();
    }
    if (now && stale) {
      load();
    } else if (changed) {
      repaint();
    }
  }

  /** Reads the saved game again, now or when next in view. */
  void reload() {
    stale = true;
    setInView(inView);
  }

  /** Paints the same board in the theme and language now in force. */
  void repaint() {
    Preview known = preview;
    if (!inView || known == null) {
      picture.clear();
      return;
    }
    Services services = shell.services();
    Language language = shell.language();
    picture.paint(
        (width, height) ->
            services
                .painter()
                .scene(
                    services.themes().current(game.id()),
                    game,
                    known.scene(),
                    width,
                    height,
                    language));
  }

  private void load() {
    stale = false;
    shell.errands().run(this::glance, this::show, this::fail);
  }

  private Glance glance() {
    Preview latest = shell.services().playthroughs().preview(game);
    Ledger ledger = shell.services().records().of(game.id());
    Mode mode = latest.saved().map(View::mode).orElse(game.info().modes().get(0));
    Setup setup = latest.saved().map(view -> view.deal().setup()).orElse(mode.defaults());
    return new Glance(latest, (mode.levels() > 0 ? ledger : ledger.in(setup)).best(mode));
  }

  private void show(Glance glance) {
    Face shown = furnish();
    Kit kit = shell.kit();
    Optional<View> saved = glance.preview.saved();
    preview = glance.preview;
    failed = false;
    shown.progress.setVisible(saved.isPresent());
    saved.ifPresent(
        view ->
            kit.worded(
                shown.progress,
                view.deal().daily().isPresent()
                    ? Command.DAILY.title()
                    : Setups.name(game, view.deal().setup())));
    Optional<Long> best = glance.best.map(Result::value).filter(value -> value != 0);
    Layout.show(shown.best, best.isPresent());
    best.map(Figures::number)
        .ifPresent(
            value ->
                kit.named(
                    kit.worded(shown.best, Message.plain(value)), TEXTS.message("best", value)));
    label(shown.play, saved.map(GameCard::verb).orElse("play"));
    repaint();
  }

  private void fail(Notice notice) {
    failed = true;
    Layout.show(shell.kit().worded(furnish().progress, notice.message()), true);
    onPainted.run();
  }

  private void label(Button play, String key) {
    Message words = TEXTS.message(key);
    shell.kit().named(shell.kit().worded(play, words), Setups.dotted(game.name(), words));
  }

  private void play() {
    Optional<View> over =
        Optional.ofNullable(preview).flatMap(Preview::saved).filter(GameCard::isOver);
    shell
        .navigator()
        .go(over.map(this::following).orElse(new Place.Continue(game.id(), Optional.empty())));
  }

  /** After a finished game comes the next level if it was won, or else another like it. */
  private Place following(View over) {
    Setup setup = over.deal().setup();
    if (opensNextLevel(over)) {
      setup = setup.with(Mode.LEVEL, setup.level() + 1);
    }
    return new Place.NewGame(Deals.grant(game, Wish.of(setup)));
  }

  private static String verb(View saved) {
    if (!isOver(saved)) {
      return "continue";
    }
    return opensNextLevel(saved) ? "next-level" : "again";
  }

  private static boolean opensNextLevel(View view) {
    return view.standing().status() == Status.WON
        && view.deal().daily().isEmpty()
        && view.mode().levels() > 0
        && view.deal().setup().level() < view.mode().levels();
  }

  private static boolean isOver(View view) {
    return !view.isPlaying() && view.moves().isEmpty();
  }

  private Face build() {
    Kit kit = shell.kit();
    Label progress = kit.label(Message.plain(""), "progress", "caption", "muted");
    Label best = kit.badge(Icon.TROPHY, Message.plain(""));

    Layout.show(best, false);
    StackPane easel = Layout.growing(Layout.styled(new StackPane(picture), "easel"));
    easel.setOnMouseClicked(event -> play());

    Label name = kit.label(game.name(), "title");
    name.setMinWidth(0);
    progress.setPrefWidth(0);
    progress.setAlignment(Pos.CENTER_RIGHT);
    Label about =
        Layout.styled(kit.paragraph(game.texts().find("about").orElse(Message.plain(""))), "muted");
    about.setMinHeight(46);
    about.setPrefHeight(46);
    about.setAlignment(Pos.TOP_LEFT);

    Button play =
        Layout.growing(
            kit.button(Icon.PLAY, TEXTS.message("play"), this::play, "primary", "solid", "wide"));
    play.contentDisplayProperty()
        .bind(
            Bindings.when(widthProperty().lessThan(ROOM_FOR_AN_ICON))
                .then(ContentDisplay.TEXT_ONLY)
                .otherwise(ContentDisplay.LEFT));
    label(Layout.id("play-" + game.id(), play), "play");
    HBox buttons =
        Layout.row(
            Space.SMALL,
            play,
            button(
                "new",
                Icon.PLUS,
                () ->
                    NewGameCard.show(
                        shell,
                        game,
                        Optional.ofNullable(preview)
                            .flatMap(Preview::saved)
                            .map(view -> view.deal().setup()))),
            button(
                "daily",
                Icon.CALENDAR,
                () ->
                    shell
                        .navigator()
                        .go(new Place.DailyDeal(game.id(), LocalDate.now(ZoneId.systemDefault())))),
            button("rules", Icon.RULES, () -> RulesCard.show(shell, game, game.info().modes())));
    HBox title = Layout.row(Space.SMALL, name, Layout.growing(progress), best);

    VBox panel = Layout.column(Space.SMALL, easel, Layout.column(0, title, about), buttons);
    getChildren().add(Layout.styled(panel, "panel", "lifting"));
    return new Face(progress, best, play);
  }

  private Button button(String key, Icon icon, Runnable action) {
    Button button = shell.kit().iconButton(icon, TEXTS.message(key), action);
    shell.kit().named(button, Setups.dotted(game.name(), TEXTS.message(key)));
    return Layout.id(key + "-" + game.id(), button);
  }
}
