package parlour.host.shell.pictures;

import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.base.text.Language;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.tasks.BackgroundTasks;

/** Makes still pictures of games, which are painted in the background. */
public final class PictureFactory {
  private final ThemePainter painter;
  private final Themes themes;
  private final BackgroundTasks tasks;
  private final ObservableDoubleValue pixelScale;
  private final ObservableValue<Language> language;

  /** {@code pixelScale} is the number of device pixels in one unit of layout. */
  public PictureFactory(
      ThemePainter painter,
      Themes themes,
      BackgroundTasks tasks,
      ObservableDoubleValue pixelScale,
      ObservableValue<Language> language) {
    this.painter = painter;
    this.themes = themes;
    this.tasks = tasks;
    this.pixelScale = pixelScale;
    this.language = language;
  }

  /**
   * A factory whose pictures are painted one at a time, in the order in which they were asked for.
   */
  public PictureFactory serial() {
    return new PictureFactory(painter, themes, tasks.serial(), pixelScale, language);
  }

  /** An empty picture. */
  public AsyncImagePane pane() {
    return new AsyncImagePane(tasks, pixelScale);
  }

  /** Paints a scene in its game's theme and the current language. {@code scene} may block. */
  public AsyncImagePane.ImageSource scene(Game game, Supplier<Scene> scene) {
    Language now = language.getValue();
    return (width, height) ->
        painter.scene(themes.current(game.id()), game, scene.get(), width, height, now);
  }

  /** An empty square for a look. */
  public LookIcon lookIcon(double side) {
    return new LookIcon(painter, pane(), side);
  }

  /** A look in its game's theme, for a screen that is built again when the theme changes. */
  public Region icon(Game game, Look look, double side) {
    AsyncImagePane pane = Layouts.sized(pane(), side, side);
    pane.paint(scene(game, () -> LookIcon.sceneOf(look)));
    return pane;
  }
}
