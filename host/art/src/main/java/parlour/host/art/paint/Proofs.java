package parlour.host.art.paint;

import java.util.Set;
import parlour.api.Look;
import parlour.host.art.Theme;
import parlour.host.art.image.Sheet;

/** Paints a theme as a player would see it, for checking. It caches no picture and tells nobody. */
public final class Proofs {
  private final Theme theme;
  private final Portfolio portfolio = new Portfolio(complaint -> {});

  public Proofs(Theme theme) {
    this.theme = theme;
  }

  /** A kind of piece in a game, with its bleed. */
  public Sheet piece(String game, int kind, int side) {
    return Sheet.of(easel(game).sprite(Look.piece(kind), Set.of(), side, side));
  }

  /** The backdrop. */
  public Sheet backdrop(int width, int height) {
    return Sheet.of(easel("").backdrop(width, height));
  }

  private Easel easel(String game) {
    return new Easel(Commission.of(theme, game), portfolio);
  }
}
