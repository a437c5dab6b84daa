package parlour.host.shell.unsaved;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.Deal;
import parlour.host.play.save.UnsavedGame;
import parlour.host.runtime.Games;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.replay.ReplayActions;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * Says what could not be saved and why, and offers to write each such game as a replay file
 * elsewhere.
 */
public final class UnsavedDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(UnsavedDialog.class);

  private record Unsaved(Message cause, List<UnsavedGame> games) {}

  private final PendingWrites pendingWrites;
  private final Playthroughs playthroughs;
  private final Games games;
  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final BackgroundTasks tasks;
  private final ReplayActions replays;
  private boolean busy;

  public UnsavedDialog(
      PendingWrites pendingWrites,
      Playthroughs playthroughs,
      Games games,
      ControlFactory controls,
      DialogStack dialogs,
      BackgroundTasks tasks,
      ReplayActions replays) {
    this.pendingWrites = pendingWrites;
    this.playthroughs = playthroughs;
    this.games = games;
    this.controls = controls;
    this.dialogs = dialogs;
    this.tasks = tasks;
    this.replays = replays;
  }

  /**
   * Runs {@code quit} if everything is written, or can be now; and else only if the player agrees.
   */
  public void confirmQuit(Runnable quit) {
    if (pendingWrites.isEmpty()) {
      quit.run();
      return;
    }
    retryOrShow(
        quit,
        "quit",
        dialog ->
            dialog.buttons(
                Layouts.id(
                    "quit-anyway",
                    controls.button(
                        TEXTS.message("quit.anyway"), dialog.closeThen(quit), "danger")),
                Layouts.id(
                    "stay",
                    controls.button(TEXTS.message("quit.stay"), dialog::close, "primary"))));
  }

  /** Tries to write again, and explains if that fails. */
  void explain() {
    retryOrShow(
        () -> {},
        "title",
        dialog -> dialog.buttons(controls.button(TEXTS.message("ok"), dialog::close, "primary")));
  }

  private void retryOrShow(Runnable ifWritten, String titleKey, Consumer<ModalDialog> addButtons) {
    if (busy) {
      return;
    }
    busy = true;
    tasks.run(
        this::retry,
        unsaved -> {
          busy = unsaved.isPresent();
          unsaved
              .map(known -> dialog(titleKey, known))
              .ifPresentOrElse(
                  dialog -> {
                    addButtons.accept(dialog);
                    dialog.show();
                  },
                  ifWritten);
        },
        failure -> {
          busy = false;
          dialogs.showDetails(failure);
        });
  }

  private Optional<Unsaved> retry() {
    pendingWrites.retryNow();
    return pendingWrites.cause().map(cause -> new Unsaved(cause, playthroughs.unsaved()));
  }

  private ModalDialog dialog(String titleKey, Unsaved unsaved) {
    ModalDialog dialog =
        dialogs.titled(TEXTS.message(titleKey)).width(600).whenClosed(() -> busy = false);
    dialog.with(controls.paragraph(TEXTS.message("cause", unsaved.cause)));
    if (!unsaved.games.isEmpty()) {
      dialog.with(controls.paragraph(TEXTS.message("replays"), "muted"));
    }
    unsaved.games.forEach(game -> dialog.with(row(game)));
    return dialog;
  }

  private Node row(UnsavedGame unsaved) {
    Deal deal = unsaved.deal();
    Message name =
        games
            .find(deal.game())
            .map(game -> SetupLabels.joined(game.name(), SetupLabels.name(game, deal.setup())))
            .orElse(Message.plain(deal.game()));
    Button save =
        controls.button(
            LineIcon.DOWNLOAD,
            TEXTS.message("save"),
            () -> replays.saveAs(deal.game(), unsaved::export));
    return Layouts.styled(
        Layouts.row(
            Spacing.SMALL,
            Layouts.growing(controls.paragraph(name, "strong")),
            Layouts.id("export-" + deal.game(), save)),
        "well");
  }
}
