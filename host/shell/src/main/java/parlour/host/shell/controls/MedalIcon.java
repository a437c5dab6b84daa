package parlour.host.shell.controls;

import java.util.Locale;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.records.Medal;

/** The medal of a daily deal. It bears one to three stars, so that colour is not the only sign. */
public final class MedalIcon {
  private static final MessageBundle TEXTS = MessageBundle.beside(MedalIcon.class);
  private static final double GRID = 100;

  private MedalIcon() {}

  /** The medal on its ribbon, in a square of this size. */
  public static Region of(Medal medal, double size) {
    Group drawing =
        new Group(
            ribbon("M22 0h24l14 34-20 8z"),
            ribbon("M78 0H54L40 34l20 8z"),
            Layouts.styled(new Circle(50, 63, 35), "rim"),
            Layouts.styled(new Circle(50, 63, 27), "face"));
    int stars =
        switch (medal) {
          case BRONZE -> 1;
          case SILVER -> 2;
          case GOLD -> 3;
        };
    double side = stars == 1 ? 34 : 23;
    double spread = stars == 1 ? 0 : 12.5;
    for (int at = 0; at < stars; at++) {
      double angle = 2 * Math.PI * at / stars - (stars == 2 ? 0 : Math.PI / 2);
      Region star = LineIcon.STAR.node(side);
      star.relocate(
          50 + spread * Math.cos(angle) - side / 2, 63 + spread * Math.sin(angle) - side / 2);
      drawing.getChildren().add(star);
    }
    drawing.getTransforms().add(new Scale(size / GRID, size / GRID));
    drawing.setManaged(false);
    return Layouts.sized(Layouts.styled(new Pane(drawing), "medal", id(medal)), size, size);
  }

  /** The medal's name. */
  public static Message name(Medal medal) {
    return TEXTS.message("medal." + id(medal));
  }

  private static String id(Medal medal) {
    return medal.name().toLowerCase(Locale.ROOT);
  }

  private static Node ribbon(String outline) {
    SVGPath path = new SVGPath();
    path.setContent(outline);
    return Layouts.styled(path, "ribbon");
  }
}
