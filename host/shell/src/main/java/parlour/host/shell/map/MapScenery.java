package parlour.host.shell.map;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.api.Look;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.LevelProgress;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.controls.StarRating;
import parlour.host.shell.pictures.PictureFactory;

/** Makes what lies around the levels of a map: each section's area and banner, and the finale. */
final class MapScenery {
  private static final MessageBundle TEXTS = MessageBundle.beside(MapScenery.class);
  private static final double EMBLEM_SIDE = 52;
  private static final double SIGN_ROOM = 500;
  private static final int PIECE_KINDS = 8;

  /** Neighbouring sections are this far apart on the colour wheel. */
  private static final int HUE_STEP = 67;

  private static final int FIRST_HUE = 165;
  private static final String TINTS =
      "-light-tint: hsb(HUE, 19%, 95%); -dark-tint: hsb(HUE, 58%, 33%);";

  private final Campaign campaign;
  private final ControlFactory controls;
  private final PictureFactory pictures;
  private final List<Look> ornaments;

  MapScenery(Campaign campaign, ControlFactory controls, PictureFactory pictures) {
    this.campaign = campaign;
    this.controls = controls;
    this.pictures = pictures;
    // A game whose chapters all show its own art has no use for the theme's pieces.
    List<Look> emblems =
        campaign.mode().chapters().stream().flatMap(chapter -> chapter.look().stream()).toList();
    ornaments =
        !emblems.isEmpty() && emblems.stream().allMatch(MapScenery::isArt)
            ? emblems
            : IntStream.range(0, PIECE_KINDS).<Look>mapToObj(Look::piece).toList();
  }

  private static boolean isArt(Look look) {
    return look instanceof Look.Stack stack ? isArt(stack.base()) : look instanceof Look.Art;
  }

  /** The tinted area under a section. */
  static Region area(int index) {
    Region area = Layouts.styled(new Region(), "map-area");
    area.setStyle(TINTS.replace("HUE", Integer.toString((FIRST_HUE + index * HUE_STEP) % 360)));
    return area;
  }

  /** A section's sign, with as many pieces strewn on either side as this width holds. */
  Region banner(int index, double width) {
    MapSection section = campaign.sections().get(index);
    HBox row = Layouts.row(Spacing.LARGE, sign(section));
    row.setAlignment(Pos.CENTER);
    row.setFillHeight(false);
    for (int at = 0; at < (width - SIGN_ROOM) / 2 / (EMBLEM_SIDE + Spacing.LARGE) - 1; at++) {
      row.getChildren().add(0, ornament(section, index, 2 * at));
      row.getChildren().add(ornament(section, index, 2 * at + 1));
    }
    return row;
  }

  private Node ornament(MapSection section, int index, int at) {
    Look look =
        section
            .emblem()
            .filter(any -> at % 3 == 2)
            .orElseGet(() -> ornaments.get((index + at) % ornaments.size()));
    Node icon = pictures.icon(campaign.game(), look, EMBLEM_SIDE - 2.0 * at);
    icon.setRotate(at % 3 * 17 - 17);
    icon.setTranslateY(at % 4 < 2 ? 8 : -10);
    return icon;
  }

  /** A section's name and emblem, and what was earned in it. */
  private Region sign(MapSection section) {
    LevelProgress progress = campaign.progress();
    int playable =
        (int)
            IntStream.rangeClosed(section.first(), section.last())
                .filter(level -> campaign.problem(level).isEmpty())
                .count();
    boolean complete = playable > 0 && section.levelsWon(progress) == playable;
    VBox words = Layouts.column(-2, controls.label(section.name(), "title"));
    words.setAlignment(Pos.CENTER_LEFT);
    if (section.chapter() > 0) {
      words
          .getChildren()
          .add(
              0,
              controls.label(
                  TEXTS.message("chapter", section.chapter()), "caption", "muted", "strong"));
    }
    HBox banner =
        Layouts.styled(
            Layouts.row(
                Spacing.MEDIUM,
                words,
                tally(section.stars(progress), section.levelsWon(progress), playable)),
            "panel",
            "map-banner");
    section
        .emblem()
        .ifPresent(
            look -> banner.getChildren().add(0, pictures.icon(campaign.game(), look, EMBLEM_SIDE)));
    if (complete) {
      banner.getChildren().add(Layouts.styled(LineIcon.TROPHY.node(32), "gold-star"));
    }
    return banner;
  }

  /** The end of the path. */
  Region finale() {
    LevelProgress progress = campaign.progress();
    int left = progress.playable() - progress.levelsWon();
    return Layouts.id(
        "finale",
        Layouts.styled(
            Layouts.column(
                Spacing.TINY,
                Layouts.styled(LineIcon.TROPHY.node(80), left == 0 ? "gold-star" : "muted"),
                controls.label(TEXTS.message(left == 0 ? "finale.won" : "finale"), "title"),
                controls.label(
                    left == 0
                        ? TEXTS.message("finale.all", progress.playable())
                        : TEXTS.message("finale.left", left),
                    "muted"),
                total()),
            "panel",
            "finale"));
  }

  /** All the stars that were earned, or the levels won in a game that gives none. */
  Label total() {
    return tally(
        campaign.progress().totalStars(),
        campaign.progress().levelsWon(),
        campaign.progress().playable());
  }

  private Label tally(int stars, int won, int levels) {
    boolean rated = campaign.hasStars();
    Label badge =
        controls.badge(
            Message.plain(
                Formats.number(rated ? stars : won)
                    + " / "
                    + Formats.number(rated ? 3L * levels : levels)),
            "tally");
    badge.setGraphic(rated ? StarRating.icon(20) : LineIcon.CHECK.node());
    return badge;
  }
}
