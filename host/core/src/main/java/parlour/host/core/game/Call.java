package parlour.host.core.game;

/** What the host is asking of a game, for naming the place of a fault. */
public enum Call {
  ACTIVATION,
  DEAL,
  PLAY,
  DRAW,
  ADVICE,
  DEACTIVATION
}
