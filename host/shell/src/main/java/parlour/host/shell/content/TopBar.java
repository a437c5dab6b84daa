package parlour.host.shell.content;

import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.InputFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;

/** The name of the product, or the way back to a game, and a tab for each section. */
public final class TopBar {
  private static final MessageBundle TEXTS = MessageBundle.beside(TopBar.class);
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
  private static final double MIN_WIDTH_FOR_LABELS = 980;

  private final Property<Route.Section> section = new SimpleObjectProperty<>();
  private final Label name = Layouts.styled(new Label("Parlour"), "title");
  private final Button back;
  private final StackPane view;

  public TopBar(ControlFactory controls, KeyBindings keys, Navigator navigator, Image icon) {
    ImageView mark = new ImageView(icon);
    mark.setFitWidth(40);
    mark.setFitHeight(40);
    name.setGraphic(mark);
    back = controls.button(LineIcon.BACK, TEXTS.message("back-to-game"), navigator::back);
    HBox tabs = Layouts.row(Spacing.TINY);
    for (Route.Section each : Route.Section.values()) {
      ToggleButton tab = Layouts.styled(InputFactory.radioButton(section, each), "tab");
      tab.setId("tab-" + each.command().id());
      tab.setGraphic(each.icon().node());
      tab.setMinWidth(Region.USE_PREF_SIZE);
      tab.setOnAction(event -> navigator.go(each));
      controls.withTooltip(
          controls.withText(tab, each.command().title()), keys.tip(each.command()));
      tabs.getChildren().add(tab);
    }
    HBox bar =
        Layouts.styled(
            Layouts.row(Spacing.SMALL, name, back, Layouts.spacer(), tabs), "panel", "snug");
    bar.setMinWidth(0);
    view = Layouts.styled(new StackPane(Layouts.styled(new StackPane(bar), "page")), "top-bar");
    view.setMinWidth(0);
    // Its shadow falls on whatever scrolls beneath it.
    view.setViewOrder(-1);
    view.widthProperty()
        .addListener(
            (width, was, is) ->
                view.pseudoClassStateChanged(NARROW, is.doubleValue() < MIN_WIDTH_FOR_LABELS));
  }

  Region view() {
    return view;
  }

  void show(Route route, boolean overGame) {
    Layouts.show(view, route instanceof Route.Section);
    Layouts.show(name, !overGame);
    Layouts.show(back, overGame);
    if (route instanceof Route.Section shown) {
      section.setValue(shown);
    }
  }
}
