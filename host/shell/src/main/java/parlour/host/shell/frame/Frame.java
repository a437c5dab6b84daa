package parlour.host.shell.frame;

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
import parlour.host.core.event.Subscription;
import parlour.host.shell.keys.Command;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.kit.Kit;

/** The window's content: the backdrop, the screen in view, and the cards and toasts over it. */
public final class Frame {
  /** The least width that every screen works in. */
  public static final double LEAST_WIDTH = 640;

  /** The least height. */
  public static final double LEAST_HEIGHT = 400;

  private final Shell shell;
  private final Trail trail;
  private final TopBar topBar;
  private final Painting backdrop;
  private final BorderPane page = new BorderPane();
  private final StackPane layers = new StackPane();
  private final StackPane content;
  private final Scene scene;
  private final Subscription themeChanges;
  private @Nullable Screen inView;

  /**
   * Makes an empty frame for a window.
   *
   * @param theme the theme to wear at first
   * @param screens makes the screen for a place
   */
  public Frame(
      Stage window,
      Services services,
      Theme theme,
      Image icon,
      BiFunction<Shell, Place, Screen> screens) {
    Preferences preferences = new Preferences(services.settings());
    Kit kit = new Kit(preferences.language());
    Motion motion = new Motion(preferences);
    Cards cards = new Cards(kit, motion);
    Toasts toasts = new Toasts(kit, motion, cards);
    Errands errands = new Errands(toasts::warn);
    KeyBindings keys = new KeyBindings(services.settings(), services.notices());
    Wardrobe wardrobe = new Wardrobe(services.themes(), theme, errands);
    layers.getChildren().addAll(page, cards.layer(), toasts.layer());
    Zoom zoom = new Zoom(layers, preferences.scale());
    page.setMinSize(0, 0);
    trail = new Trail(place -> screens.apply(shell(), place), this::arrive);
    shell =
        new Shell(
            services,
            kit,
            errands,
            trail,
            cards,
            toasts,
            motion,
            keys,
            preferences,
            wardrobe,
            zoom.factor().multiply(window.renderScaleXProperty()));
    topBar = new TopBar(kit, keys, trail, icon);
    page.setTop(topBar.view());
    backdrop = new Painting(errands, window.renderScaleXProperty());
    content = new StackPane(backdrop, zoom);
    StackPane.setAlignment(content, Pos.TOP_LEFT);
    scene = new Scene(new StackPane(content));
    new FocusRing(scene).install();
    new Arrows(() -> cards.topPanel().orElse(page)).install(scene);
    scene.focusOwnerProperty().addListener((owner, was, is) -> cards.holdFocus(was, is));
    wardrobe.theme().addListener((worn, was, is) -> dress(is));
    preferences.language().addListener((spoken, was, is) -> restyle());
    themeChanges = services.themes().watch(Errands.onWindow(wardrobe::refresh));
    dress(theme);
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
  public boolean perform(Command command) {
    return inView != null && inView.perform(command);
  }

  /** Closes every screen, for quitting. */
  public void close() {
    themeChanges.close();
    shell.cards().closeAll();
    trail.closeAll();
  }

  private void dress(Theme theme) {
    restyle();
    backdrop.paint((width, height) -> shell.services().painter().backdrop(theme, width, height));
  }

  private void restyle() {
    Palette palette = shell.wardrobe().theme().getValue().palette();
    scene.setFill(Color.web(Palette.css(palette.background())));
    scene.getStylesheets().setAll(ThemeSheet.address(palette, shell.language()));
  }

  private void arrive(Trail arrived) {
    Screen screen = arrived.top().screen();
    topBar.show(arrived.top().place(), arrived.holdsGame());
    if (screen.equals(inView)) {
      return;
    }
    shell.cards().closeAll();
    if (inView != null) {
      // The view remembers its own focus, so that the memory goes when the view does.
      inView.view().getProperties().put(Frame.class, scene.getFocusOwner());
    }
    inView = screen;
    Region view = screen.view();
    view.setMinSize(0, 0);
    page.setCenter(view);
    shell.wardrobe().dressFor(screen.game());
    scene.getRoot().applyCss();
    if (view.getProperties().get(Frame.class) instanceof Node before
        && Focus.isWithin(before, view)) {
      before.requestFocus();
    } else {
      Focus.first(view);
    }
  }
}
