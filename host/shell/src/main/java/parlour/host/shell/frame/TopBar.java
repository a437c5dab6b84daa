package parlour.host.shell.frame;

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
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Inputs;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** The name of the product, or the way back to a game, and a tab for each section. */
final class TopBar {
  private static final Phrasebook TEXTS = Phrasebook.beside(TopBar.class);
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
  private static final double ROOM_FOR_WORDS = 980;

  private final Property<Place.Section> section = new SimpleObjectProperty<>();
  private final Label name = Layout.styled(new Label("Parlour"), "title");
  private final Button back;
  private final StackPane view;

  TopBar(Kit kit, KeyBindings keys, Navigator navigator, Image icon) {
    ImageView mark = new ImageView(icon);
    mark.setFitWidth(40);
    mark.setFitHeight(40);
    name.setGraphic(mark);
    back = kit.button(Icon.BACK, TEXTS.message("back-to-game"), navigator::back);
    HBox tabs = Layout.row(Space.TINY);
    for (Place.Section each : Place.Section.values()) {
      ToggleButton tab = Layout.styled(Inputs.pick(section, each), "tab");
      tab.setId("tab-" + each.command().id());
      tab.setGraphic(each.icon().node());
      tab.setMinWidth(Region.USE_PREF_SIZE);
      tab.setOnAction(event -> navigator.go(each));
      kit.explained(kit.worded(tab, each.command().title()), keys.tip(each.command()));
      tabs.getChildren().add(tab);
    }
    HBox bar =
        Layout.styled(Layout.row(Space.SMALL, name, back, Layout.spring(), tabs), "panel", "snug");
    bar.setMinWidth(0);
    view = Layout.styled(new StackPane(Layout.styled(new StackPane(bar), "page")), "top-bar");
    view.setMinWidth(0);
    // Its shadow falls on whatever scrolls beneath it.
    view.setViewOrder(-1);
    view.widthProperty()
        .addListener(
            (width, was, is) ->
                view.pseudoClassStateChanged(NARROW, is.doubleValue() < ROOM_FOR_WORDS));
  }

  Region view() {
    return view;
  }

  void show(Place place, boolean overGame) {
    Layout.show(view, place instanceof Place.Section);
    Layout.show(name, !overGame);
    Layout.show(back, overGame);
    if (place instanceof Place.Section shown) {
      section.setValue(shown);
    }
  }
}
