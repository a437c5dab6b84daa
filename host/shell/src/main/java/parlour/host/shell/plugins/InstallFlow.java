package parlour.host.shell.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.host.art.Themes;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.catalogue.DownloadedPlugin;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.Plugins;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.navigation.Route;

/** Installs files and catalogue entries. Nothing with code goes in before the player agrees. */
public final class InstallFlow {
  private static final MessageBundle TEXTS = MessageBundle.beside(InstallFlow.class);

  private final Shell shell;
  private final Plugins plugins;

  public InstallFlow(Shell shell) {
    this.shell = shell;
    this.plugins = shell.services().plugins();
  }

  /** Installs a jar, or a folder or zip of pictures. */
  public void install(Path file) {
    Message name = Message.plain(String.valueOf(file.getFileName()));
    ProgressDialog.run(
        shell,
        TEXTS.message("reading", name),
        progress -> plugins.inspect(file),
        inspectedPlugin ->
            confirmAndInstall(
                List.of(inspectedPlugin), () -> plugins.install(inspectedPlugin), () -> {}),
        inspectedPlugin -> {},
        this::showError);
  }

  void install(CatalogueOffer offer) {
    Consumer<DownloadedPlugin> discard =
        downloadedPlugin -> shell.errands().run(downloadedPlugin::close);
    ProgressDialog.run(
        shell,
        TEXTS.message("fetching", offer.info().name()),
        progress -> shell.services().catalogues().fetch(offer, progress),
        downloadedPlugin ->
            confirmAndInstall(
                downloadedPlugin.contents(),
                downloadedPlugin::install,
                () -> discard.accept(downloadedPlugin)),
        discard,
        this::showError);
  }

  /** Asks what to do about an update that cannot continue a saved game. */
  void askAboutWaitingUpdate(Plugin waiting) {
    ControlFactory factory = shell.kit();
    ModalDialog dialog =
        shell.cards().titled(TEXTS.message("stranded", waiting.name(), waiting.version()));
    waiting.reason().ifPresent(reason -> dialog.with(factory.paragraph(reason)));
    dialog
        .with(factory.paragraph(TEXTS.message("stranded.about"), "muted"))
        .buttons(
            factory.button(
                TEXTS.message("stranded.drop"),
                dialog.closeThen(() -> shell.errands().run(() -> plugins.remove(waiting)))),
            factory.button(
                TEXTS.message("stranded.update"),
                dialog.closeThen(() -> shell.errands().run(() -> plugins.updateAnyway(waiting)))),
            factory.button(TEXTS.message("stranded.wait"), dialog::close, "primary"))
        .show();
  }

  private void confirmAndInstall(
      List<InspectedPlugin> contents, Supplier<Plugin> install, Runnable afterwards) {
    Runnable proceed =
        () ->
            shell
                .errands()
                .run(
                    install,
                    plugin -> {
                      afterwards.run();
                      showOutcome(plugin);
                    },
                    notice -> {
                      afterwards.run();
                      showError(notice);
                    });
    if (contents.stream().anyMatch(InspectedPlugin::hasCode)) {
      TrustDialog.show(shell, contents, proceed, afterwards);
    } else {
      proceed.run();
    }
  }

  private void showOutcome(Plugin plugin) {
    Message installed = TEXTS.message("installed", plugin.name(), plugin.version());
    Themes themes = shell.services().themes();
    if (plugin.awaitsChoice()) {
      askAboutWaitingUpdate(plugin);
    } else if (plugin.reason().isPresent()) {
      shell
          .toasts()
          .warn(
              new Notice(
                  SetupLabels.joined(plugin.name(), plugin.reason().get()), plugin.details()));
    } else if (plugin.kind() == PluginKind.GAME) {
      shell
          .toasts()
          .offer(
              installed,
              TEXTS.message("play"),
              () -> shell.navigator().go(new Route.ContinueGame(plugin.id(), Optional.empty())));
    } else if (plugin.kind() == PluginKind.THEME) {
      shell
          .toasts()
          .offer(
              installed,
              TEXTS.message("use"),
              () -> shell.errands().run(() -> themes.choose(themes.require(plugin.id()))));
    } else {
      shell.toasts().confirm(installed);
    }
  }

  private void showError(Notice notice) {
    ModalDialog dialog =
        shell
            .cards()
            .titled(TEXTS.message("refused"))
            .with(shell.kit().paragraph(notice.message()));
    if (!notice.details().isBlank()) {
      dialog.with(shell.cards().detailsLink(notice));
    }
    dialog.buttons(shell.kit().button(TEXTS.message("ok"), dialog::close, "primary")).show();
  }
}
