package parlour.host.shell.controls;

import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** The three stars that a game can earn. */
public final class StarRating {
  private static final MessageBundle TEXTS = MessageBundle.beside(StarRating.class);
  private static final int MAX_STARS = 3;

  private StarRating() {}

  /** A row of stars, the earned ones solid. */
  public static HBox row(int earned, double size) {
    HBox row = Layouts.styled(Layouts.row(size / 8), "stars");
    row.setAlignment(Pos.CENTER);
    for (int star = 0; star < MAX_STARS; star++) {
      row.getChildren()
          .add(Layouts.styled(LineIcon.STAR.node(size), star < earned ? "filled" : "hollow"));
    }
    return row;
  }

  /** The same in words. */
  public static Message description(int earned) {
    return TEXTS.message("stars", earned);
  }

  /** A star for a count such as "12 / 30". */
  public static Region icon(double size) {
    return Layouts.styled(LineIcon.STAR.node(size), "gold-star");
  }
}
