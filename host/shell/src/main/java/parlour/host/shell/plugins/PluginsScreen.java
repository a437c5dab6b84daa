package parlour.host.shell.plugins;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.core.catalogue.Listing;
import parlour.host.core.catalogue.Offer;
import parlour.host.core.catalogue.Progress;
import parlour.host.core.plugin.State;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Choosers;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Page;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Grid;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Setups;
import parlour.host.shell.kit.Space;

/** What is installed and how it stands, what the catalogues offer, and a place to drop a file. */
public final class PluginsScreen extends Page {
  private static final Phrasebook TEXTS = Phrasebook.beside(PluginsScreen.class);

  private final Installer installer;
  private final VBox installed = Layout.column(Space.MEDIUM);
  private final VBox offers = Layout.column(Space.MEDIUM);
  private final ProgressBar reading = Layout.growing(new ProgressBar(0));
  private final Node readingLine;
  private Browse browse = new Browse();

  /** One reading of the catalogues, which a later one or the player may cancel. */
  private final class Browse implements Progress {
    private volatile boolean cancelled;

    @Override
    public void advanced(long done, long total) {
      Platform.runLater(() -> reading.setProgress(total > 0 ? (double) done / total : 0.5));
    }

    @Override
    public boolean isCancelled() {
      return cancelled;
    }
  }

  public PluginsScreen(Shell shell) {
    super(shell);
    installer = new Installer(shell);
    readingLine =
        Layout.row(
            Space.SMALL,
            kit.label(TEXTS.message("catalogues.reading"), "caption", "muted"),
            reading,
            kit.button(TEXTS.message("stop"), this::stopBrowsing, "link"));
    Layout.show(readingLine, false);
    Button catalogues =
        kit.button(
            TEXTS.message("catalogues"),
            () -> new CataloguesCard(shell, this::browse).show(),
            "link");
    HBox heading =
        Layout.row(
            Space.SMALL,
            Layout.growing(kit.label(TEXTS.message("offers"), "heading")),
            Layout.id("catalogues", catalogues),
            kit.iconButton(Icon.RESTART, TEXTS.message("refresh"), this::browse, "quiet", "small"));
    Button choose =
        kit.button(
            Icon.FOLDER,
            TEXTS.message("choose-file"),
            () ->
                new Choosers(shell)
                    .file(TEXTS.message("files"), ".jar", ".zip")
                    .ifPresent(installer::install));
    VBox more =
        Layout.column(
            Space.MEDIUM,
            Layout.styled(Layout.column(Space.MEDIUM, heading, readingLine, offers), "panel"),
            DropZone.of(
                kit,
                Icon.DOWNLOAD,
                TEXTS.message("from-file"),
                TEXTS.message("from-file.about"),
                choose));
    column
        .getChildren()
        .add(
            new Grid(
                440, 2, Space.MEDIUM, more, panel(TEXTS.message("installed.title"), installed)));
  }

  @Override
  public void shown() {
    watch(shell.services().plugins()::watch, this::refresh);
    refresh();
  }

  @Override
  public void close() {
    stopBrowsing();
  }

  private void refresh() {
    // What needs the player's attention comes first.
    List<Node> lines =
        shell.services().plugins().all().stream()
            .sorted(
                Comparator.comparing(
                    plugin -> plugin.state() != State.WAITING && plugin.state() != State.REJECTED))
            .map(plugin -> new PluginLine(shell, plugin).view())
            .toList();
    Focus.keeping(installed, () -> installed.getChildren().setAll(lines));
    browse();
  }

  private void stopBrowsing() {
    browse.cancelled = true;
    Layout.show(readingLine, false);
  }

  private void browse() {
    stopBrowsing();
    Browse mine = new Browse();
    browse = mine;
    reading.setProgress(0);
    Errands.later(300, () -> Layout.show(readingLine, !browse.cancelled));
    Consumer<Listing> show =
        listing -> {
          if (!mine.cancelled) {
            stopBrowsing();
            Focus.keeping(offers, () -> offers.getChildren().setAll(lines(listing)));
          }
        };
    shell
        .errands()
        .run(
            () -> shell.services().catalogues().browse(mine),
            show,
            notice -> show.accept(new Listing(List.of(), List.of(notice.message()))));
  }

  private List<Node> lines(Listing listing) {
    List<Node> lines = new ArrayList<>();
    listing.problems().forEach(problem -> lines.add(kit.paragraph(problem, "bad")));
    listing.offers().stream()
        .sorted(Comparator.comparing(offer -> !offer.isUpdate()))
        .map(this::line)
        .forEach(lines::add);
    return lines.isEmpty() ? List.of(kit.paragraph(TEXTS.message("offers.none"), "muted")) : lines;
  }

  private Node line(Offer offer) {
    Message caption = PluginLine.caption(offer.label());
    HBox line =
        PluginLine.head(
            kit,
            offer.label(),
            offer.about().toString().isBlank() ? caption : Setups.dotted(caption, offer.about()));
    if (offer.installed().isPresent() && !offer.isUpdate()) {
      line.getChildren().add(kit.badge(Icon.CHECK, TEXTS.message("installed.title"), "good"));
    } else {
      Message verb = TEXTS.message(offer.isUpdate() ? "update" : "install");
      Button get = kit.button(verb, () -> installer.install(offer), "primary");
      line.getChildren()
          .add(
              Layout.id(
                  "get-" + offer.label().id(),
                  kit.named(get, Setups.dotted(offer.label().name(), verb))));
    }
    return line;
  }
}
