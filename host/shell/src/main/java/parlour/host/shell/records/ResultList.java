package parlour.host.shell.records;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Mode;
import parlour.api.Status;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.GameResult;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.replay.ReplayActions;

/** A panel of results, each with the way to its replay, which shows more of them on request. */
final class ResultList extends VBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(ResultList.class);
  private static final int PAGE = 10;

  private final ControlFactory controls;
  private final ReplayActions replays;
  private final Game game;
  private final Mode mode;
  private final List<GameResult> results;
  private final boolean byLevel;
  private final VBox rows = Layouts.column(Spacing.SMALL);
  private final Button more;

  /** {@code byLevel} leads each row with its level, for a campaign's best results. */
  ResultList(
      ControlFactory controls,
      ReplayActions replays,
      Game game,
      Mode mode,
      List<GameResult> results,
      boolean byLevel,
      Message heading) {
    super(Spacing.MEDIUM);
    this.controls = controls;
    this.replays = replays;
    this.game = game;
    this.mode = mode;
    this.results = results;
    this.byLevel = byLevel;
    more =
        Layouts.id(
            "older",
            controls.button(
                LineIcon.DOWN, TEXTS.message("more"), () -> addRows(2 * PAGE), "quiet"));
    Layouts.styled(this, "panel")
        .getChildren()
        .addAll(
            controls.label(heading, "heading"),
            results.isEmpty() ? controls.paragraph(TEXTS.message("no-best"), "muted") : rows,
            more);
    addRows(PAGE);
  }

  private void addRows(int count) {
    int shown = rows.getChildren().size();
    Focus.keepDuring(
        this,
        () -> {
          results.stream().skip(shown).limit(count).map(this::row).forEach(rows.getChildren()::add);
          if (shown + count >= results.size()) {
            getChildren().remove(more);
          }
        });
  }

  private Node row(GameResult result) {
    Message date = Formats.date(LocalDate.ofInstant(result.started(), ZoneId.systemDefault()));
    Message value = Message.plain(Formats.result(mode, result.value()));
    Message setup =
        result.deal().daily().isPresent()
            ? KeyCommand.DAILY.title()
            : SetupLabels.name(game, result.deal());
    Message title =
        !byLevel
            ? value
            : result
                .deal()
                .packLevel()
                .map(SetupLabels::level)
                .orElseGet(() -> SetupLabels.level(game, mode, result.deal().setup().level()));
    Message facts =
        SetupLabels.joined(
            SetupLabels.joined(date, TEXTS.message("moves", result.turns())),
            byLevel ? TEXTS.message("level-best", value) : setup);
    HBox head =
        Layouts.row(
            Spacing.SMALL,
            controls.label(title, "heading", byLevel ? "level-title" : "result-title"));
    if (result.stars() > 0 && result.earns()) {
      head.getChildren()
          .add(
              controls.withAccessibleName(
                  StarRating.row(result.stars(), 18), StarRating.description(result.stars())));
    }
    head.getChildren().add(Layouts.spacer());
    if (result.assisted()) {
      head.getChildren()
          .add(
              controls.withTooltip(
                  controls.badge(LineIcon.HINT, TEXTS.message("assisted"), "muted"),
                  TEXTS.message("assisted.about")));
    }
    if (result.status() != Status.LOST && !byLevel) {
      head.getChildren()
          .add(
              controls.badge(
                  TEXTS.message("status." + result.status().name().toLowerCase(Locale.ROOT)),
                  result.isWon() ? "good" : "muted"));
    }
    Button replay =
        controls.iconButton(
            LineIcon.PLAY,
            TEXTS.message("replay"),
            () -> replays.watch(game, result.deal(), result.id()),
            "replay");
    controls.withAccessibleName(
        replay, SetupLabels.joined(TEXTS.message("replay"), SetupLabels.joined(title, facts)));
    return Layouts.row(
        Spacing.SMALL,
        Layouts.growing(Layouts.column(0, head, controls.label(facts, "caption", "muted"))),
        replay);
  }
}
