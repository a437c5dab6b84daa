package parlour.reversi.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Previewer;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.reversi.engine.Board;
import parlour.reversi.engine.Match;
import parlour.reversi.engine.Side;
import parlour.reversi.engine.Squares;

/**
 * Draws the board, one unit to a square, under a strip with the two counts and whose turn it is.
 */
public final class BoardRenderer implements Renderer<Match>, Previewer<Match> {
  private static final double RIM = 0.22;
  private static final double WIDTH = Squares.SIZE + 2 * RIM;
  private static final double STRIP = 0.86;
  private static final double TALLY_WIDTH = 1.72;
  private static final double TALLY_HEIGHT = 0.68;

  @Override
  public Scene draw(Match match) {
    return scene(sprites(match));
  }

  /** A ghost disc on a playable square, and a dot on each disc that it would turn. */
  @Override
  public Optional<Scene> preview(Match match, Move move) {
    if (!(move instanceof Move.Tap tap)
        || !tap.spot().isOnGrid(Squares.SIZE, Squares.SIZE)
        || (match.playable() & Squares.at(tap.spot())) == 0) {
      return Optional.empty();
    }
    Look disc = disc(match.board().toMove());
    List<Sprite> sprites = sprites(match);
    sprites.add(Sprite.of("ghost", discBox(tap.spot()), disc).with(Shade.GHOST).withDepth(4));
    for (Spot trapped : Squares.spots(match.board().trappedBy(Squares.at(tap.spot())))) {
      sprites.add(Sprite.of("trapped-" + trapped, box(trapped).inset(0.36), disc).withDepth(5));
    }
    return Optional.of(scene(sprites));
  }

  private static List<Sprite> sprites(Match match) {
    List<Sprite> sprites = new ArrayList<>();
    Box cloth = new Box(0, STRIP, WIDTH, WIDTH).inset(RIM);
    sprites.add(Sprite.of("frame", new Box(0, 0, WIDTH, STRIP + WIDTH), Surface.BOARD));
    sprites.add(Sprite.of("cloth", cloth, Look.art("cloth")).withTag("still"));
    Spot.grid(Squares.SIZE, Squares.SIZE).forEach(spot -> sprites.add(square(match, spot)));
    for (Spot spot : Squares.spots(match.playable())) {
      Look dot = Look.art("playable-" + match.board().toMove().id());
      sprites.add(
          Sprite.of("playable-" + spot, box(spot).inset(0.34), dot)
              .withDepth(1)
              .withTag("playable"));
    }
    for (Spot spot : Squares.spots(match.lastSquare())) {
      sprites.add(
          Sprite.of("last-" + spot, box(spot).inset(0.41), Look.art("last"))
              .withDepth(4)
              .withTag("last"));
    }
    addStrip(sprites, match);
    return sprites;
  }

  private static Sprite square(Match match, Spot spot) {
    for (Side side : Side.values()) {
      if ((match.board().discs(side) & Squares.at(spot)) != 0) {
        return Sprite.of("disc-" + spot, discBox(spot), disc(side))
            .withDepth(3)
            .withSpot(spot)
            .withName(Text.of("art." + side.id()))
            .withTag(discTag(match, spot));
      }
    }
    boolean playable = (match.playable() & Squares.at(spot)) != 0;
    return Sprite.of("square-" + spot, box(spot), Look.invisible())
        .withDepth(2)
        .withSpot(spot)
        .withName(Text.of(playable ? "square.playable" : "square.empty"))
        .withTag("still");
  }

  /** A disc's distance from the last move picks its delay, so that a line turns over as a wave. */
  private static String discTag(Match match, Spot spot) {
    if (match.lastSquare() == 0) {
      return "disc";
    } else if ((match.lastSquare() & Squares.at(spot) & Squares.CORNERS) != 0) {
      return "corner";
    }
    Spot last = Squares.first(match.lastSquare());
    return "disc-"
        + Math.max(Math.abs(spot.row() - last.row()), Math.abs(spot.column() - last.column()));
  }

  private static void addStrip(List<Sprite> sprites, Match match) {
    Board board = match.board();
    for (Side side : Side.values()) {
      Box tally =
          new Box(
              side == Side.BLACK ? RIM : WIDTH - RIM - TALLY_WIDTH, RIM, TALLY_WIDTH, TALLY_HEIGHT);
      Sprite well =
          Sprite.of("tally-" + side.id(), tally, Surface.CELL).withDepth(1).withTag("still");
      sprites.add(side == board.toMove() && !board.isOver() ? well.with(Shade.HIGHLIGHTED) : well);
      sprites.add(
          Sprite.of(
                  "icon-" + side.id(),
                  Box.around(tally.x() + 0.42, tally.centreY(), 0.5, 0.5),
                  disc(side))
              .withDepth(2)
              .withTag("still"));
      sprites.add(
          label(
                  "count-" + side.id(),
                  Box.around(tally.x() + 1.17, tally.centreY(), 0.8, 0.42),
                  Text.plain(board.count(side)))
              .withTag("count"));
    }
    sprites.add(
        label(
                "turn",
                Box.around(WIDTH / 2, RIM + TALLY_HEIGHT / 2, WIDTH - 2 * TALLY_WIDTH - 0.8, 0.3),
                turn(match))
            .withTag("turn"));
  }

  private static Text turn(Match match) {
    if (match.board().isOver()) {
      return Text.of("turn.over");
    }
    String mover =
        !match.hasComputer()
            ? match.board().toMove().id()
            : match.isComputersTurn() ? "computer" : "player";
    return Text.of("turn." + mover + (match.followsAPass() ? ".again" : ""));
  }

  private static Sprite label(String key, Box box, Text text) {
    return Sprite.of(key, box, Look.invisible().with(Look.label(text))).withDepth(2);
  }

  private static Look disc(Side side) {
    return Look.art(side.id());
  }

  private static Box discBox(Spot spot) {
    return box(spot).inset(0.08);
  }

  private static Box box(Spot spot) {
    return Box.of(spot).shift(RIM, STRIP + RIM);
  }

  private static Scene scene(List<Sprite> sprites) {
    return new Scene(WIDTH, STRIP + WIDTH, sprites);
  }
}
