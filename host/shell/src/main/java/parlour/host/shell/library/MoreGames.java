package parlour.host.shell.library;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.Catalogues;
import parlour.host.plugins.PluginKind;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.plugins.InstallFlow;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * The foot of the library: the shipped catalogue's games, and the other ways to something to play.
 */
public final class MoreGames extends VBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(MoreGames.class);
  private static final double MIN_WIDTH_FOR_HEADING = 760;

  private final Catalogues catalogues;
  private final ControlFactory controls;
  private final BackgroundTasks tasks;
  private final PictureFactory pictures;
  private final InstallFlow installs;
  private final ColumnGrid grid = new ColumnGrid(180, 6, Spacing.MEDIUM);

  private Set<CatalogueOffer> offers = Set.of();

  public MoreGames(
      Catalogues catalogues,
      ControlFactory controls,
      BackgroundTasks tasks,
      PictureFactory pictures,
      InstallFlow installs,
      Navigator navigator,
      ReplayActions replays,
      ShareCodeDialog shareCode) {
    super(Spacing.MEDIUM);
    this.catalogues = catalogues;
    this.controls = controls;
    this.tasks = tasks;
    this.pictures = pictures;
    this.installs = installs;
    Label heading = controls.label(TEXTS.message("catalogue"), "heading", "section-title");
    heading.setMinWidth(USE_PREF_SIZE);
    heading.managedProperty().bind(heading.visibleProperty());
    heading
        .visibleProperty()
        .bind(
            widthProperty()
                .greaterThan(MIN_WIDTH_FOR_HEADING)
                .and(Bindings.isNotEmpty(grid.getChildren())));
    FlowPane ways =
        Layouts.flow(
            Layouts.id(
                "more-games",
                controls.button(
                    LineIcon.PLUG,
                    TEXTS.message("more"),
                    () -> navigator.go(Route.Section.PLUGINS))),
            Layouts.id(
                "enter-code",
                controls.button(LineIcon.CODE, TEXTS.message("code"), shareCode::show)),
            controls.button(LineIcon.FOLDER, TEXTS.message("replay"), replays::chooseAndOpen));
    ways.alignmentProperty()
        .bind(heading.visibleProperty().map(shown -> shown ? Pos.CENTER_RIGHT : Pos.CENTER));
    getChildren().addAll(Layouts.row(Spacing.SMALL, heading, Layouts.growing(ways)), grid);
  }

  ColumnGrid grid() {
    return grid;
  }

  /** Lists the games that are not installed. It touches no network. */
  void load() {
    tasks.run(
        () -> {
          Map<CatalogueOffer, Optional<Game>> found = new LinkedHashMap<>();
          catalogues.shipped().stream()
              .filter(
                  offer -> offer.info().kind() == PluginKind.GAME && offer.installed().isEmpty())
              .forEach(offer -> found.put(offer, catalogues.preview(offer)));
          return found;
        },
        this::show);
  }

  void repaint() {
    grid.getChildren().forEach(card -> ((OfferCard) card).repaint());
  }

  private void show(Map<CatalogueOffer, Optional<Game>> found) {
    if (!found.keySet().equals(offers)) {
      offers = found.keySet();

      Focus.keepDuring(
          this,
          () ->
              grid.getChildren()
                  .setAll(
                      found.entrySet().stream()
                          .map(
                              offer ->
                                  new OfferCard(
                                      pictures,
                                      offer.getKey(),
                                      offer.getValue(),
                                      controls,
                                      installs))
                          .toList()));
    }
  }
}
