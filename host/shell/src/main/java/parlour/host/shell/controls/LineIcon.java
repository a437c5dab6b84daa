package parlour.host.shell.controls;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;

/** The icons, as strokes on a grid of 24. They take the colour of the text around them. */
public enum LineIcon {
  BACK("M19 12H5M11 5l-7 7 7 7"),
  CALENDAR("M6 5h12q2 0 2 2v11q0 2-2 2H6q-2 0-2-2V7q0-2 2-2zM4 10h16M8 3v4M16 3v4"),
  CHECK("M5 12.5l4.5 4.5L19 7"),
  CLOCK(LineIcon.RING + "M12 7v5l3 2"),
  CLOSE("M6 6l12 12M18 6L6 18"),
  CODE("M9.5 4l-2 16M16.5 4l-2 16M5 9h15M4 15h15"),
  COPY("M11 9h7q2 0 2 2v7q0 2-2 2h-7q-2 0-2-2v-7q0-2 2-2zM5 15q-1-.5-1-2V6q0-2 2-2h7q1.5 0 2 1"),
  DOWN("M6 9l6 6 6-6"),
  DOWNLOAD("M12 4v11M7 10.5l5 5 5-5M5 20h14"),
  FLAG("M6 21V4M6 5h13l-3 4 3 4H6"),
  ERASE("M9 5h10q2 0 2 2v10q0 2-2 2H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5"),
  FIT("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
  FLAME("M12 3q.5 4 3.5 6.5Q18 12 18 15a6 6 0 0 1-12 0q0-2.5 2-4.5 .5 2 2 2.5Q9 7 12 3z"),
  FOLDER("M3 7q0-2 2-2h4l2 3h8q2 0 2 2v7q0 2-2 2H5q-2 0-2-2z"),
  GAMES("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 13.5l3.5 3.5-3.5 3.5-3.5-3.5z"),
  HINT("M9.5 21h5M9 17.5q0-2-1.5-3.5A6.3 6.3 0 1 1 16.5 14Q15 15.5 15 17.5z"),
  INFO(LineIcon.RING + "M12 11v5.5M12 7.5v.1"),
  KEYBOARD("M4 6h16q2 0 2 2v8q0 2-2 2H4q-2 0-2-2V8q0-2 2-2zM7 10h.1M12 10h.1M17 10h.1M8 14h8"),
  LEFT("M15 6l-6 6 6 6"),
  LOCK("M7 11h10q2 0 2 2v5q0 2-2 2H7q-2 0-2-2v-5q0-2 2-2zM8 11V8a4 4 0 0 1 8 0v3"),
  MAP("M3 6.5l6-2.5 6 2.5 6-2.5v13.5l-6 2.5-6-2.5-6 2.5zM9 4v13.5M15 6.5V20"),
  MINUS("M6 12h12"),
  MORE("M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z"),
  MUTED(LineIcon.SPEAKER + "M16 9.5l5 5M21 9.5l-5 5"),
  PASTE("M9 5H7q-2 0-2 2v12q0 2 2 2h10q2 0 2-2V7q0-2-2-2h-2M9 3h6v4H9zM9 12h6M9 16h4"),
  PAUSE("M8.5 5v14M15.5 5v14"),
  PICTURE("M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM4 17l5-5 7 8M14 16l2-2 4 4M15 8.5v.1"),
  PLAY("M8 5l11 7-11 7z"),
  PLUG("M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4"),
  PLUS("M12 5v14M5 12h14"),
  REDO("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3"),
  RESTART("M20 4v5h-5M19.5 9A8 8 0 1 0 20 13"),
  RIGHT("M9 6l6 6-6 6"),
  ROBOT("M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V4h2M9 13v2M15 13v2"),
  RULES(LineIcon.RING + "M9.3 9.5a2.7 2.7 0 1 1 4.2 2.2Q12 12.6 12 13.5M12 17v.1"),
  SETTINGS(
      "M4 7h3M12 7h8M4 17h8M17 17h3M9.5 4.5a2.5 2.5 0 1 0 .01 0z"
          + "M14.5 14.5a2.5 2.5 0 1 0 .01 0z"),
  SHARE("M12 15V4M8 7.5l4-4 4 4M5 12v6q0 2 2 2h10q2 0 2-2v-6"),
  SHIELD("M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM8.5 12l2.5 2.5 4.5-5"),
  SOUND(LineIcon.SPEAKER + "M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12"),
  STAR("M12 3l2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4L2.8 9.7l6.4-.8z"),
  THEME(
      "M12 3a9 9 0 0 0 0 18q2.5 0 1.7-2.5Q13 16 16 16h1.5q3.5 0 3.5-4a9 9 0 0 0-9-9z"
          + "M7.5 12v.1M10 7.8v.1M15 8.2v.1"),
  TRASH("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"),
  TROPHY("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.5 5M17 6h3.5q0 5-3.5 5M12 15v5M8 20h8"),
  UNDO("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3"),
  WARNING("M12 4l9.5 16h-19zM12 10v4M12 17v.1");

  private static final String RING = "M12 3a9 9 0 1 0 .01 0z";
  private static final String SPEAKER = "M3 9.5h3.5L11.5 5v14l-5-4.5H3z";
  private static final double GRID = 24;
  private static final double BESIDE_TEXT = 20;

  private final String strokes;

  LineIcon(String strokes) {
    this.strokes = strokes;
  }

  /** The icon at the size that suits a line of text. */
  public Region node() {
    return node(BESIDE_TEXT);
  }

  /** The icon in a square of this size. The style class {@code filled} makes it solid. */
  public Region node(double size) {
    SVGPath path = new SVGPath();
    path.setContent(strokes);
    path.getStyleClass().add("strokes");
    path.getTransforms().add(new Scale(size / GRID, size / GRID));
    path.setManaged(false);
    Pane square = new Pane(path);
    square.getStyleClass().add("icon");
    square.setMinSize(size, size);
    square.setPrefSize(size, size);
    square.setMaxSize(size, size);
    square.setMouseTransparent(true);
    return square;
  }
}
