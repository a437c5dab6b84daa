package parlour.host.shell.library;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.pages.PictureCard;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.shell.plugins.InstallFlow;

/** A game of the catalogue that is not installed: its picture, and one click to get it. */
final class OfferCard extends PictureCard {
  private static final MessageBundle TEXTS = MessageBundle.beside(OfferCard.class);
  private static final double CONTROLS_HEIGHT = 112;
  private static final double MAX_HEIGHT = 320;

  private final CatalogueOffer offer;
  private final Optional<Game> preview;

  private final ControlFactory controls;

  private final InstallFlow installs;

  /** {@code preview} draws the picture; without it the card shows an icon. */
  OfferCard(
      PictureFactory pictures,
      CatalogueOffer offer,
      Optional<Game> preview,
      ControlFactory controls,
      InstallFlow installs) {
    super(pictures, CONTROLS_HEIGHT);
    this.offer = offer;
    this.preview = preview;

    this.controls = controls;

    this.installs = installs;
    setMaxHeight(MAX_HEIGHT);
    setId("offer-" + offer.info().id());
  }

  @Override
  protected void build() {
    Runnable get = () -> installs.install(offer);
    Button button = Layouts.growing(controls.button(LineIcon.DOWNLOAD, TEXTS.message("get"), get));
    VBox.setVgrow(button, Priority.NEVER);
    controls.withAccessibleName(
        Layouts.id("get-game-" + offer.info().id(), button),
        SetupLabels.joined(offer.info().name(), TEXTS.message("get")));
    StackPane frame =
        setContent(
            get,
            Layouts.column(
                0,
                controls.label(offer.info().name(), "title"),
                controls.withTooltip(
                    controls.paragraph(offer.about(), "caption", "muted", "about"), offer.about())),
            button);
    preview.ifPresentOrElse(
        game -> showScene(game, game.runtime()::sample),
        () -> frame.getChildren().add(Layouts.styled(LineIcon.GAMES.node(56), "muted")));
  }
}
