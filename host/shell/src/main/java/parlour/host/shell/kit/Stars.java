package parlour.host.shell.kit;

import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;

/** The three stars that a game can earn. */
public final class Stars {
  private static final Phrasebook TEXTS = Phrasebook.beside(Stars.class);
  private static final int MOST = 3;

  private Stars() {}

  /** A row of stars, the earned ones solid. */
  public static HBox row(int earned, double size) {
    HBox row = Layout.styled(Layout.row(size / 8), "stars");
    row.setAlignment(Pos.CENTER);
    for (int star = 0; star < MOST; star++) {
      row.getChildren()
          .add(Layout.styled(Icon.STAR.node(size), star < earned ? "filled" : "hollow"));
    }
    return row;
  }

  /** The same in words. */
  public static Message words(int earned) {
    return TEXTS.message("stars", earned);
  }
}
