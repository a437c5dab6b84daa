package parlour.host.core.script;

/** The roles that a theme has sounds for. */
public enum Sound {
  PICK,
  SWAP,
  CLEAR,
  MERGE,
  REFUSE,
  WIN,
  LOSE;

  /** Its name in scripts and themes. */
  public String role() {
    return Fields.word(this);
  }
}
