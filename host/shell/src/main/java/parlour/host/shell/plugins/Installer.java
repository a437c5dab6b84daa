package parlour.host.shell.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.host.art.Themes;
import parlour.host.core.catalogue.Delivery;
import parlour.host.core.catalogue.Offer;
import parlour.host.core.event.Notice;
import parlour.host.core.plugin.Inspection;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Card;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Setups;

/** Installs files and catalogue entries. Nothing with code goes in before the player agrees. */
public final class Installer {
  private static final Phrasebook TEXTS = Phrasebook.beside(Installer.class);

  private final Shell shell;
  private final Plugins plugins;

  public Installer(Shell shell) {
    this.shell = shell;
    this.plugins = shell.services().plugins();
  }

  /** Installs a jar, or a folder or zip of pictures. */
  public void install(Path file) {
    Message name = Message.plain(String.valueOf(file.getFileName()));
    Waiting.on(
        shell,
        TEXTS.message("reading", name),
        progress -> plugins.inspect(file),
        inspection -> agree(List.of(inspection), () -> plugins.install(inspection), () -> {}),
        inspection -> {},
        this::refused);
  }

  void install(Offer offer) {
    Consumer<Delivery> discard = delivery -> shell.errands().run(delivery::close);
    Waiting.on(
        shell,
        TEXTS.message("fetching", offer.label().name()),
        progress -> shell.services().catalogues().fetch(offer, progress),
        delivery -> agree(delivery.contents(), delivery::install, () -> discard.accept(delivery)),
        discard,
        this::refused);
  }

  /** Asks what to do about an update that cannot continue a saved game. */
  void chooseFor(Plugin waiting) {
    Kit kit = shell.kit();
    Card card = shell.cards().titled(TEXTS.message("stranded", waiting.name(), waiting.version()));
    waiting.reason().ifPresent(reason -> card.with(kit.paragraph(reason)));
    card.with(kit.paragraph(TEXTS.message("stranded.about"), "muted"))
        .buttons(
            kit.button(
                TEXTS.message("stranded.drop"),
                card.closeThen(() -> shell.errands().run(() -> plugins.remove(waiting)))),
            kit.button(
                TEXTS.message("stranded.update"),
                card.closeThen(() -> shell.errands().run(() -> plugins.updateAnyway(waiting)))),
            kit.button(TEXTS.message("stranded.wait"), card::close, "primary"))
        .show();
  }

  private void agree(List<Inspection> contents, Supplier<Plugin> install, Runnable afterwards) {
    Runnable proceed =
        () ->
            shell
                .errands()
                .run(
                    install,
                    plugin -> {
                      afterwards.run();
                      announce(plugin);
                    },
                    notice -> {
                      afterwards.run();
                      refused(notice);
                    });
    if (contents.stream().anyMatch(Inspection::hasCode)) {
      TrustCard.show(shell, contents, proceed, afterwards);
    } else {
      proceed.run();
    }
  }

  private void announce(Plugin plugin) {
    Message installed = TEXTS.message("installed", plugin.name(), plugin.version());
    Themes themes = shell.services().themes();
    if (plugin.awaitsChoice()) {
      chooseFor(plugin);
    } else if (plugin.reason().isPresent()) {
      shell
          .toasts()
          .warn(new Notice(Setups.dotted(plugin.name(), plugin.reason().get()), plugin.details()));
    } else if (plugin.kind() == Kind.GAME) {
      shell
          .toasts()
          .offer(
              installed,
              TEXTS.message("play"),
              () -> shell.navigator().go(new Place.Continue(plugin.id(), Optional.empty())));
    } else if (plugin.kind() == Kind.THEME) {
      shell
          .toasts()
          .offer(
              installed,
              TEXTS.message("use"),
              () -> shell.errands().run(() -> themes.choose(themes.require(plugin.id()))));
    } else {
      shell.toasts().say(installed);
    }
  }

  private void refused(Notice notice) {
    Card card =
        shell
            .cards()
            .titled(TEXTS.message("refused"))
            .with(shell.kit().paragraph(notice.message()));
    if (!notice.details().isBlank()) {
      card.with(shell.cards().detailsLink(notice));
    }
    card.buttons(shell.kit().button(TEXTS.message("ok"), card::close, "primary")).show();
  }
}
