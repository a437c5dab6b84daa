package parlour.host.art.script;

/** The roles that a theme has sounds for. */
public enum SoundRole {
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
