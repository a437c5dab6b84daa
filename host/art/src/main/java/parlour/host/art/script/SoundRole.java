package parlour.host.art.script;

import parlour.host.art.json.JsonCursor;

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
    return JsonCursor.word(this);
  }
}
