package parlour.tiletray.engine;

/**
 * Three alike in the tray, in the moment before they vanish.
 *
 * @param kind what they are
 * @param points what they score
 */
public record Match(char kind, int points) {
  private static final int POINTS_A_SLOT = 10;

  /** A tidy tray pays: a triple scores for each slot that is empty once it has gone. */
  static Match in(Tray tray, char kind) {
    return new Match(kind, POINTS_A_SLOT * (tray.room() + Tray.TRIPLE));
  }
}
