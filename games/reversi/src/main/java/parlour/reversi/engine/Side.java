package parlour.reversi.engine;

import java.util.Locale;

/** A colour of disc, and its player. */
public enum Side {
  BLACK,
  WHITE;

  /** The other one. */
  public Side opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** Its name in options, counters and the keys of texts. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
