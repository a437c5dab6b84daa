package parlour.host.runtime;

/** What the host is asking of a game, for naming the place of a fault. */
public enum GameCall {
  ACTIVATION,
  DEAL,
  PLAY,
  DRAW,
  ADVICE,
  DEACTIVATION
}
