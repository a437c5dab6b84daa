package parlour.tiletray.engine;

/**
 * What sets one tile of the board apart. It belongs to the place, so a shuffle leaves it there.
 *
 * @param id the tile's id
 * @param type what is special about it
 * @param triples for a frozen tile, how many more triples thaw it; otherwise 0
 */
public record Special(int id, Type type, int triples) {
  /** The kinds of special tile. */
  public enum Type {
    /** Cannot be picked until some triples have been made. */
    FROZEN("frozen"),
    /** Hides its face until it is free and a tile beside it is picked. It can be picked blind. */
    FACE_DOWN("face-down"),
    /** Cannot be picked until every key has been. */
    LOCKED("locked"),
    /** Carries a key. */
    KEY("key");

    private final String word;

    Type(String word) {
      this.word = word;
    }

    /** Its name in typed positions, and in the keys of texts. */
    public String word() {
      return word;
    }
  }

  /** Whether it keeps its tile from being picked. */
  boolean blocks() {
    return type == Type.FROZEN || type == Type.LOCKED;
  }

  Special withId(int other) {
    return new Special(other, type, triples);
  }
}
