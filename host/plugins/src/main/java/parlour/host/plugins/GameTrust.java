package parlour.host.plugins;

/** How far one build of a game is trusted, which decides where it runs. */
public enum GameTrust {
  /** One of Parlour's own, known by its hash. */
  OWN,
  /** Any other, until the player says otherwise. */
  NONE,
  /** The player gave it their rights. */
  GRANTED,
  /** It was installed under Parlour 1.0, which had no sandbox, and keeps the rights that it had. */
  INHERITED;

  /** Whether the player's rights were given to it, and so can be taken back. */
  public boolean isRevocable() {
    return this == GRANTED || this == INHERITED;
  }
}
