package parlour.host.shell.content;

import java.util.List;
import java.util.function.BiFunction;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.base.event.Registration;
import parlour.host.shell.appearance.ActiveTheme;
import parlour.host.shell.appearance.ThemeStylesheet;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.focus.ArrowKeyFocus;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.focus.FocusRing;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.navigation.ScreenStack;
import parlour.host.shell.pictures.AsyncImagePane;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.tasks.BackgroundTasks;

/** The window's content: the backdrop, the screen in view, and the cards and toasts over it. */
public final class WindowContent {
  /** The least width that every screen works in. */
  public static final double MIN_WIDTH = 640;

  /** The least height. */
  public static final double MIN_HEIGHT = 400;

  private final Shell shell;
  private final ScreenStack stack;
  private final TopBar topBar;
  private final AsyncImagePane backdrop;
  private final BorderPane page = new BorderPane();
  private final StackPane layers = new StackPane();
  private final StackPane content;
  private final Scene scene;
  private final Registration themeChanges;
  private @Nullable AppScreen inView;

  /**
   * Makes an empty frame for a window.
   *
   * @param theme the theme to wear at first
   * @param screens makes the screen for a place
   */
  public WindowContent(
      Stage window,
      Services services,
      Theme theme,
      Image icon,
      BiFunction<Shell, Route, AppScreen> screens) {
    WindowPreferences preferences = new WindowPreferences(services.settings());
    ControlFactory factory = new ControlFactory(preferences.language());
    UiAnimations animations = new UiAnimations(preferences);
    DialogStack dialogStack = new DialogStack(factory, animations);
    Toasts toasts = new Toasts(factory, animations, dialogStack);
    BackgroundTasks tasks = new BackgroundTasks(toasts::warn);
    KeyBindings keys = new KeyBindings(services.settings(), services.notices());
    ActiveTheme activeTheme = new ActiveTheme(services.themes(), theme, tasks);
    layers.getChildren().addAll(page, dialogStack.layer(), toasts.layer());
    InterfaceScalePane pane = new InterfaceScalePane(layers, preferences.scale());
    page.setMinSize(0, 0);
    stack = new ScreenStack(route -> screens.apply(shell(), route), this::showTopScreen);
    shell =
        new Shell(
            services,
            factory,
            tasks,
            stack,
            dialogStack,
            toasts,
            animations,
            keys,
            preferences,
            activeTheme,
            pane.factor().multiply(window.renderScaleXProperty()));
    topBar = new TopBar(factory, keys, stack, icon);
    page.setTop(topBar.view());
    backdrop = new AsyncImagePane(tasks, window.renderScaleXProperty());
    content = new StackPane(backdrop, pane);
    StackPane.setAlignment(content, Pos.TOP_LEFT);
    scene = new Scene(new StackPane(content));
    new FocusRing(scene).install();
    new ArrowKeyFocus(() -> dialogStack.topPanel().orElse(page)).install(scene);
    scene.focusOwnerProperty().addListener((owner, was, is) -> dialogStack.trapFocus(was, is));
    activeTheme.theme().addListener((worn, was, is) -> applyTheme(is));
    preferences.language().addListener((spoken, was, is) -> restyle());
    themeChanges =
        services.themes().watch(BackgroundTasks.coalescedOnFxThread(activeTheme::refresh));
    applyTheme(theme);
  }

  /** What screens are given. */
  public Shell shell() {
    return shell;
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
    themeChanges.close();
    shell.cards().closeAll();
    stack.closeAll();
  }

  private void applyTheme(Theme theme) {
    restyle();
    backdrop.paint((width, height) -> shell.services().painter().backdrop(theme, width, height));
  }

  private void restyle() {
    Palette palette = shell.wardrobe().theme().getValue().palette();
    scene.setFill(Color.web(Palette.css(palette.background())));
    scene.getStylesheets().setAll(ThemeStylesheet.dataUrl(palette, shell.language()));
  }

  private void showTopScreen(ScreenStack arrived) {
    AppScreen screen = arrived.top().screen();
    topBar.show(arrived.top().place(), arrived.holdsGame());
    if (screen.equals(inView)) {
      return;
    }
    shell.cards().closeAll();
    if (inView != null) {
      // The view remembers its own focus, so that the memory goes when the view does.
      inView.view().getProperties().put(WindowContent.class, scene.getFocusOwner());
    }
    inView = screen;
    Region view = screen.view();
    view.setMinSize(0, 0);
    page.setCenter(view);
    shell.wardrobe().followGame(screen.game());
    scene.getRoot().applyCss();
    if (view.getProperties().get(WindowContent.class) instanceof Node before
        && Focus.isWithin(before, view)) {
      before.requestFocus();
    } else {
      Focus.first(view);
    }
  }
}
