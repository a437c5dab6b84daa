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
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.Plugins;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.pages.ScrollingPage;
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/** What is installed and how it stands, what the catalogues offer, and a place to drop a file. */
public final class PluginsScreen extends ScrollingPage {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginsScreen.class);

  private final Plugins plugins;
  private final Catalogues catalogues;
  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final InstallFlow installs;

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

  public PluginsScreen(
      ControlFactory controls,
      FileChoosers choosers,
      Plugins plugins,
      Catalogues catalogues,
      DialogStack dialogs,
      BackgroundTasks tasks,
      InstallFlow installs) {
    super(controls);
    this.plugins = plugins;
    this.catalogues = catalogues;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.installs = installs;

    readingLine =
        Layouts.row(
            Spacing.SMALL,
            controls.label(TEXTS.message("catalogues.reading"), "caption", "muted"),
            reading,
            controls.button(TEXTS.message("stop"), this::stopBrowsing, "link"));
    Layouts.show(readingLine, false);
    Button manage =
        controls.button(
            TEXTS.message("catalogues"),
            () -> new CataloguesDialog(catalogues, controls, dialogs, tasks, this::browse).show(),
            "link");
    HBox heading =
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(controls.label(TEXTS.message("offers"), "heading")),
            Layouts.id("catalogues", manage),
            controls.iconButton(
                LineIcon.RESTART, TEXTS.message("refresh"), this::browse, "quiet", "small"));
    Button choose =
        controls.button(
            LineIcon.FOLDER,
            TEXTS.message("choose-file"),
            () ->
                choosers.file(TEXTS.message("files"), ".jar", ".zip").ifPresent(installs::install));
    VBox more =
        Layouts.column(
            Spacing.MEDIUM,
            Layouts.styled(Layouts.column(Spacing.MEDIUM, heading, readingLine, offers), "panel"),
            DropZone.of(
                controls,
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
    watch(plugins::watch, this::refresh);
    refresh();
  }

  @Override
  public void close() {
    stopBrowsing();
  }

  private void refresh() {
    // What needs the player's attention comes first.
    List<Node> lines =
        plugins.all().stream()
            .sorted(
                Comparator.comparing(
                    plugin ->
                        plugin.state() != PluginState.WAITING
                            && plugin.state() != PluginState.REJECTED))
            .map(
                plugin -> new PluginRow(plugins, controls, dialogs, tasks, installs, plugin).view())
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
    FxThread.later(300, () -> Layouts.show(readingLine, !browse.cancelled));
    Consumer<CatalogueListing> show =
        listing -> {
          if (!mine.cancelled) {
            stopBrowsing();
            Focus.keepDuring(offers, () -> offers.getChildren().setAll(lines(listing)));
          }
        };
    tasks.run(
        () -> catalogues.browse(mine),
        show,
        notice -> show.accept(new CatalogueListing(List.of(), List.of(notice.message()))));
  }

  private List<Node> lines(CatalogueListing listing) {
    List<Node> lines = new ArrayList<>();
    listing.problems().forEach(problem -> lines.add(controls.paragraph(problem, "bad")));
    listing.offers().stream()
        .sorted(Comparator.comparing(offer -> !offer.isUpdate()))
        .map(this::line)
        .forEach(lines::add);
    return lines.isEmpty()
        ? List.of(controls.paragraph(TEXTS.message("offers.none"), "muted"))
        : lines;
  }

  private Node line(CatalogueOffer offer) {
    Message caption = PluginRow.caption(offer.info());
    HBox line =
        PluginRow.head(
            controls,
            offer.info(),
            offer.about().toString().isBlank()
                ? caption
                : SetupLabels.joined(caption, offer.about()));
    if (offer.installed().isPresent() && !offer.isUpdate()) {
      line.getChildren()
          .add(controls.badge(LineIcon.CHECK, TEXTS.message("installed.title"), "good"));
    } else {
      Message verb = TEXTS.message(offer.isUpdate() ? "update" : "install");
      Button get = controls.button(verb, () -> installs.install(offer), "primary");
      line.getChildren()
          .add(
              Layouts.id(
                  "get-" + offer.info().id(),
                  controls.withAccessibleName(get, SetupLabels.joined(offer.info().name(), verb))));
    }
    return line;
  }
}
