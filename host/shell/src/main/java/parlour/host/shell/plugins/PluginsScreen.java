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
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.CatalogueListing;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.PluginState;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.tasks.BackgroundTasks;

/** What is installed and how it stands, what the catalogues offer, and a place to drop a file. */
public final class PluginsScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginsScreen.class);

  private final InstallFlow flow;
  private final VBox installed = Layouts.column(Spacing.MEDIUM);
  private final VBox offers = Layouts.column(Spacing.MEDIUM);
  private final ProgressBar reading = Layouts.growing(new ProgressBar(0));
  private final Node readingLine;
  private BrowseProgress browse = new BrowseProgress();

  /** One reading of the catalogues, which a later one or the player may cancel. */
  private final class BrowseProgress implements DownloadProgress {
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
    flow = new InstallFlow(shell);
    readingLine =
        Layouts.row(
            Spacing.SMALL,
            kit.label(TEXTS.message("catalogues.reading"), "caption", "muted"),
            reading,
            kit.button(TEXTS.message("stop"), this::stopBrowsing, "link"));
    Layouts.show(readingLine, false);
    Button catalogues =
        kit.button(
            TEXTS.message("catalogues"),
            () -> new CataloguesDialog(shell, this::browse).show(),
            "link");
    HBox heading =
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(kit.label(TEXTS.message("offers"), "heading")),
            Layouts.id("catalogues", catalogues),
            kit.iconButton(
                LineIcon.RESTART, TEXTS.message("refresh"), this::browse, "quiet", "small"));
    Button choose =
        kit.button(
            LineIcon.FOLDER,
            TEXTS.message("choose-file"),
            () ->
                new FileChoosers(shell)
                    .file(TEXTS.message("files"), ".jar", ".zip")
                    .ifPresent(flow::install));
    VBox more =
        Layouts.column(
            Spacing.MEDIUM,
            Layouts.styled(Layouts.column(Spacing.MEDIUM, heading, readingLine, offers), "panel"),
            DropZone.of(
                kit,
                LineIcon.DOWNLOAD,
                TEXTS.message("from-file"),
                TEXTS.message("from-file.about"),
                choose));
    column
        .getChildren()
        .add(
            new ColumnGrid(
                440, 2, Spacing.MEDIUM, more, panel(TEXTS.message("installed.title"), installed)));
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
                    plugin ->
                        plugin.state() != PluginState.WAITING
                            && plugin.state() != PluginState.REJECTED))
            .map(plugin -> new PluginRow(shell, plugin).view())
            .toList();
    Focus.keepDuring(installed, () -> installed.getChildren().setAll(lines));
    browse();
  }

  private void stopBrowsing() {
    browse.cancelled = true;
    Layouts.show(readingLine, false);
  }

  private void browse() {
    stopBrowsing();
    BrowseProgress mine = new BrowseProgress();
    browse = mine;
    reading.setProgress(0);
    BackgroundTasks.later(300, () -> Layouts.show(readingLine, !browse.cancelled));
    Consumer<CatalogueListing> show =
        listing -> {
          if (!mine.cancelled) {
            stopBrowsing();
            Focus.keepDuring(offers, () -> offers.getChildren().setAll(lines(listing)));
          }
        };
    shell
        .errands()
        .run(
            () -> shell.services().catalogues().browse(mine),
            show,
            notice -> show.accept(new CatalogueListing(List.of(), List.of(notice.message()))));
  }

  private List<Node> lines(CatalogueListing listing) {
    List<Node> lines = new ArrayList<>();
    listing.problems().forEach(problem -> lines.add(kit.paragraph(problem, "bad")));
    listing.offers().stream()
        .sorted(Comparator.comparing(offer -> !offer.isUpdate()))
        .map(this::line)
        .forEach(lines::add);
    return lines.isEmpty() ? List.of(kit.paragraph(TEXTS.message("offers.none"), "muted")) : lines;
  }

  private Node line(CatalogueOffer offer) {
    Message caption = PluginRow.caption(offer.info());
    HBox line =
        PluginRow.head(
            kit,
            offer.info(),
            offer.about().toString().isBlank()
                ? caption
                : SetupLabels.joined(caption, offer.about()));
    if (offer.installed().isPresent() && !offer.isUpdate()) {
      line.getChildren().add(kit.badge(LineIcon.CHECK, TEXTS.message("installed.title"), "good"));
    } else {
      Message verb = TEXTS.message(offer.isUpdate() ? "update" : "install");
      Button get = kit.button(verb, () -> flow.install(offer), "primary");
      line.getChildren()
          .add(
              Layouts.id(
                  "get-" + offer.info().id(),
                  kit.withAccessibleName(get, SetupLabels.joined(offer.info().name(), verb))));
    }
    return line;
  }
}
