package parlour.host.shell.pictures;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.runtime.Game;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.stage.BoardStyle;
import parlour.host.stage.BoardView;

/** Makes animated boards, and applies the window's theme and the player's settings to them. */
public final class BoardFactory {
  private final ThemePainter painter;
  private final ObservableValue<Theme> theme;
  private final WindowPreferences preferences;

  public BoardFactory(
      ThemePainter painter, ObservableValue<Theme> theme, WindowPreferences preferences) {
    this.painter = painter;
    this.theme = theme;
    this.preferences = preferences;
  }

  /** An empty, silent board. */
  public BoardView create() {
    return new BoardView(painter);
  }

  /** How a game's looks are painted and named just now. */
  public BoardStyle style(Game game) {
    return new BoardStyle(game, theme.getValue(), preferences.language().getValue());
  }

  /** The colour of an ink as ARGB. It may block, so it is not for the JavaFX thread. */
  public int colour(BoardStyle style, Ink ink) {
    return painter.mainColour(style.theme(), style.game(), Look.fill(ink));
  }

  /** Gives a board the player's volume and motion, at a multiple of their animation speed. */
  public void applyPreferences(BoardView board, double speedFactor) {
    board.setSpeed(preferences.speed().getValue() / 100.0 * speedFactor);
    board.setReducedMotion(preferences.reducedMotion().getValue());
    board.setVolume(preferences.loudness());
  }

  /** Runs {@code action} after each change that affects a style or a board's preferences. */
  public Subscription onChange(Runnable action) {
    return Stream.of(
            theme,
            preferences.language(),
            preferences.speed(),
            preferences.reducedMotion(),
            preferences.volume(),
            preferences.mute())
        .map(value -> value.subscribe((was, is) -> action.run()))
        .reduce(Subscription.EMPTY, Subscription::and);
  }
}
