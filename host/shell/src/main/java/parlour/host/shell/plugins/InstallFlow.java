package parlour.host.shell.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import parlour.host.art.Themes;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.Catalogues;
import parlour.host.catalogue.DownloadedPlugin;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.Plugins;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.tasks.BackgroundTasks;

/** Installs files and catalogue entries. Nothing with code goes in before the player agrees. */
public final class InstallFlow {
  private static final MessageBundle TEXTS = MessageBundle.beside(InstallFlow.class);

  private final Catalogues catalogues;
  private final Themes themes;
  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final Toasts toasts;
  private final Navigator navigator;
  private final Plugins plugins;

  public InstallFlow(
      Plugins plugins,
      Catalogues catalogues,
      Themes themes,
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      Toasts toasts,
      Navigator navigator) {
    this.plugins = plugins;
    this.catalogues = catalogues;
    this.themes = themes;
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.toasts = toasts;
    this.navigator = navigator;
  }

  /** Installs a jar, a file of levels, or a folder or zip of pictures. */
  public void install(Path file) {
    install(file, UnaryOperator.identity());
  }

  /** Installs a file as levels for this game. */
  public void installPack(Path file, String game) {
    install(file, inspected -> inspected.forGame(game));
  }

  private void install(Path file, UnaryOperator<InspectedPlugin> assign) {
    Message name = Message.plain(String.valueOf(file.getFileName()));
    ProgressDialog.run(
        dialogs,
        tasks,
        TEXTS.message("reading", name),
        progress -> assign.apply(plugins.inspect(file)),
        inspected ->
            confirmAndInstall(List.of(inspected), () -> plugins.install(inspected), () -> {}),
        inspected -> {},
        this::showError);
  }

  /** Downloads and installs what a catalogue offers. */
  public void install(CatalogueOffer offer) {
    Consumer<DownloadedPlugin> discard = download -> tasks.run(download::close);
    ProgressDialog.run(
        dialogs,
        tasks,
        TEXTS.message("fetching", offer.info().name()),
        progress -> catalogues.fetch(offer, progress),
        download ->
            confirmAndInstall(
                download.contents(), download::install, () -> discard.accept(download)),
        discard,
        this::showError);
  }

  /** Gets the game that a pack waits for from a catalogue, or turns it on if it is installed. */
  void getGame(String id) {
    Optional<Plugin> disabled =
        plugins.all().stream()
            .filter(
                each ->
                    each.kind() == PluginKind.GAME
                        && each.id().equals(id)
                        && each.state() == PluginState.DISABLED)
            .findFirst();
    if (disabled.isPresent()) {
      tasks.run(() -> plugins.enable(disabled.get()));
    } else {
      ProgressDialog.run(
          dialogs,
          tasks,
          TEXTS.message("fetching", id),
          progress -> catalogues.require(id, progress),
          this::install,
          offer -> {},
          this::showError);
    }
  }

  /** Opens the map of an active pack. */
  void openPack(Plugin pack) {
    navigator.go(
        Route.LevelMap.ofPack(pack.pack().flatMap(PackStatus::game).orElseThrow(), pack.id()));
  }

  /** Asks what to do about an update that cannot continue a saved game. */
  void askAboutWaitingUpdate(Plugin waiting) {

    ModalDialog dialog =
        dialogs.titled(TEXTS.message("stranded", waiting.name(), waiting.version()));
    waiting.reason().ifPresent(reason -> dialog.with(controls.paragraph(reason)));
    dialog
        .with(controls.paragraph(TEXTS.message("stranded.about"), "muted"))
        .buttons(
            controls.button(
                TEXTS.message("stranded.drop"),
                dialog.closeThen(() -> tasks.run(() -> plugins.remove(waiting)))),
            controls.button(
                TEXTS.message("stranded.update"),
                dialog.closeThen(() -> tasks.run(() -> plugins.updateAnyway(waiting)))),
            controls.button(TEXTS.message("stranded.wait"), dialog::close, "primary"))
        .show();
  }

  private void confirmAndInstall(
      List<InspectedPlugin> contents, Supplier<Plugin> install, Runnable afterwards) {
    Runnable proceed =
        () ->
            tasks.run(
                install,
                plugin -> {
                  afterwards.run();
                  showOutcome(plugin);
                },
                notice -> {
                  afterwards.run();
                  showError(notice);
                });
    if (contents.stream().anyMatch(InspectedPlugin::hasOutsideCode)) {
      InstallDialog.show(controls, dialogs, contents, proceed, afterwards);
    } else {
      proceed.run();
    }
  }

  private void showOutcome(Plugin plugin) {
    Message installed = TEXTS.message("installed", plugin.name(), plugin.version());

    if (plugin.awaitsChoice()) {
      askAboutWaitingUpdate(plugin);
    } else if (plugin.missingGame().isPresent()) {
      offerGame(plugin, plugin.missingGame().get());
    } else if (plugin.reason().isPresent()) {
      toasts.warn(
          new Notice(SetupLabels.joined(plugin.name(), plugin.reason().get()), plugin.details()));
    } else if (plugin.kind() == PluginKind.GAME) {
      toasts.offer(
          installed,
          TEXTS.message("play"),
          () -> navigator.go(new Route.ContinueGame(plugin.id(), Optional.empty())));
    } else if (plugin.kind() == PluginKind.PACK) {
      PackStatus pack = plugin.pack().orElseThrow();
      toasts.offer(
          TEXTS.message("installed.pack", pack.playable(), plugin.name()),
          TEXTS.message("play"),
          () -> openPack(plugin));
      PluginRow.badLevels(pack, controls.language().getValue()).ifPresent(toasts::warn);
    } else if (plugin.kind() == PluginKind.THEME) {
      toasts.offer(
          installed,
          TEXTS.message("use"),
          () -> tasks.run(() -> themes.choose(themes.require(plugin.id()))));
    } else {
      toasts.confirm(installed);
    }
  }

  private void offerGame(Plugin pack, String game) {
    ModalDialog dialog = dialogs.titled(TEXTS.message("pack.waits", pack.name()));
    dialog
        .with(controls.paragraph(pack.reason().orElseThrow()))
        .buttons(
            controls.button(TEXTS.message("pack.later"), dialog::close),
            Layouts.id(
                "get-game",
                controls.button(
                    TEXTS.message("get-game"), dialog.closeThen(() -> getGame(game)), "primary")))
        .show();
  }

  private void showError(Notice notice) {
    ModalDialog dialog =
        dialogs.titled(TEXTS.message("refused")).with(controls.paragraph(notice.message()));
    if (!notice.details().isBlank()) {
      dialog.with(dialogs.detailsLink(notice));
    }
    dialog.buttons(controls.button(TEXTS.message("ok"), dialog::close, "primary")).show();
  }
}
