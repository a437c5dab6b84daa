package parlour.host.shell.content;

import java.util.List;
import javafx.beans.binding.DoubleExpression;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.base.text.Language;
import parlour.host.shell.appearance.ActiveTheme;
import parlour.host.shell.appearance.ThemeStylesheet;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.focus.ArrowKeyFocus;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.focus.FocusRing;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.ScreenStack;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.tasks.FxThread;

/** The window's content: the backdrop, the screen in view, and the dialogs and toasts over it. */
public final class WindowContent {
  /** The least width that every screen works in. */
  public static final double MIN_WIDTH = 640;

  /** The least height. */
  public static final double MIN_HEIGHT = 400;

  private final ScreenStack stack;
  private final TopBar topBar;
  private final AsyncImagePane backdrop;
  private final BorderPane page = new BorderPane();
  private final StackPane layers = new StackPane();
  private final StackPane content;
  private final Scene scene;
  private final InterfaceScalePane scaled;
  private final DialogStack dialogs;
  private final ActiveTheme activeTheme;
  private final ObservableValue<Language> language;
  private final ThemePainter painter;
  private @Nullable AppScreen inView;

  /** Makes the content, with no screen yet. */
  public WindowContent(
      ScreenStack stack,
      TopBar topBar,
      DialogStack dialogs,
      Toasts toasts,
      ActiveTheme activeTheme,
      WindowPreferences preferences,
      ThemePainter painter,
      AsyncImagePane backdrop) {
    this.stack = stack;
    this.topBar = topBar;
    this.dialogs = dialogs;
    this.activeTheme = activeTheme;
    this.language = preferences.language();
    this.painter = painter;
    this.backdrop = backdrop;
    layers.getChildren().addAll(page, dialogs.layer(), toasts.layer());
    scaled = new InterfaceScalePane(layers, preferences.scale());
    page.setMinSize(0, 0);
    page.setTop(topBar.view());
    content = new StackPane(backdrop, scaled);
    StackPane.setAlignment(content, Pos.TOP_LEFT);
    scene = new Scene(new StackPane(content));
    new FocusRing(scene).install();
    new ArrowKeyFocus(() -> dialogs.topPanel().orElse(page)).install(scene);
    scene.focusOwnerProperty().addListener((owner, was, is) -> dialogs.trapFocus(was, is));
    stack.setOnTopChanged(this::showTopScreen);
    language.addListener((value, was, is) -> restyle());
    activeTheme.theme().subscribe(this::applyTheme);
  }

  /** The interface scale in force. */
  public DoubleExpression scale() {
    return scaled.factor();
  }

  /** The scene to put in the window. */
  public Scene scene() {
    return scene;
  }

  /** All that the scene shows. It fills the scene, unless it is given a size of its own. */
  public Region content() {
    return content;
  }

  /** The layers of the window; one added here lies over all the rest. */
  public List<Node> overlays() {
    return layers.getChildren();
  }

  /** Offers a command to the screen in view, and says whether that used it. */
  public boolean perform(KeyCommand command) {
    return inView != null && inView.perform(command);
  }

  /** Closes every screen, for quitting. */
  public void close() {

    dialogs.closeAll();
    stack.closeAll();
  }

  private void applyTheme(Theme theme) {
    restyle();
    backdrop.paint((width, height) -> painter.backdrop(theme, width, height));
  }

  private void restyle() {
    Palette palette = activeTheme.theme().getValue().palette();
    scene.setFill(Color.web(Palette.css(palette.background())));
    scene.getStylesheets().setAll(ThemeStylesheet.dataUrl(palette, language.getValue()));
  }

  private void showTopScreen() {
    FxThread.assertCurrent();
    AppScreen screen = stack.top().screen();
    topBar.show(stack.top().route(), stack.holdsGame());
    if (screen.equals(inView)) {
      return;
    }
    dialogs.closeAll();
    if (inView != null) {
      // The view remembers its own focus, so that the memory goes when the view does.
      inView.view().getProperties().put(WindowContent.class, scene.getFocusOwner());
    }
    inView = screen;
    Region view = screen.view();
    view.setMinSize(0, 0);
    page.setCenter(view);
    activeTheme.followGame(screen.game());
    scene.getRoot().applyCss();
    if (view.getProperties().get(WindowContent.class) instanceof Node before
        && Focus.isWithin(before, view)) {
      before.requestFocus();
    } else {
      Focus.first(view);
    }
  }
}
