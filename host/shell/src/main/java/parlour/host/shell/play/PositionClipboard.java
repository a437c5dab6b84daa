package parlour.host.shell.play;

import java.util.function.Consumer;
import parlour.host.base.event.Notice;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.shell.dialogs.Clipboards;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.tasks.BackgroundTasks;

/** Copies and pastes positions and solutions, in a game that has a notation for them. */
final class PositionClipboard {
  private static final MessageBundle TEXTS = MessageBundle.beside(PositionClipboard.class);

  private final GameSession session;
  private final Playthroughs playthroughs;
  private final BackgroundTasks tasks;
  private final Toasts toasts;

  PositionClipboard(
      GameSession session, Playthroughs playthroughs, BackgroundTasks tasks, Toasts toasts) {
    this.session = session;
    this.playthroughs = playthroughs;
    this.tasks = tasks;
    this.toasts = toasts;
  }

  void copyPosition(PositionView view) {
    view.board().position().ifPresent(position -> copy(position, "position.copied"));
  }

  /** Deals the clipboard's text as a position, in the same mode. Undo brings this game back. */
  void pastePosition(PositionView view) {
    if (view.game().hasNotation()) {
      paste(
          text ->
              session.open(
                  () ->
                      playthroughs.start(
                          view.game(),
                          Deals.validate(
                              view.game(),
                              DealRequest.of(view.deal().setup()).withPosition(text)))));
    }
  }

  void copySolution() {
    tasks.run(session.copySolution()::join, solution -> copy(solution, "solution.copied"));
  }

  void pasteSolution() {
    paste(session::pasteSolution);
  }

  private void copy(String text, String confirmation) {
    Clipboards.copy(text);
    toasts.confirm(TEXTS.message(confirmation));
  }

  private void paste(Consumer<String> use) {
    String text = Clipboards.text();
    if (text.isBlank()) {
      toasts.warn(new Notice(TEXTS.message("clipboard.empty"), ""));
    } else {
      use.accept(text);
    }
  }
}
