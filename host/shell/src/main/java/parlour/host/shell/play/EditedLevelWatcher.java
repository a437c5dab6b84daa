package parlour.host.shell.play;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import parlour.host.base.event.Registration;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.Playthroughs;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.DealtLevel;
import parlour.host.runtime.Games;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.tasks.FxThread;

/**
 * Follows edits to the pack whose level is being played. An untouched board is dealt again at once;
 * a game under way is only offered the new version.
 */
final class EditedLevelWatcher implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(EditedLevelWatcher.class);

  private final Games games;
  private final GameSession session;
  private final Playthroughs playthroughs;
  private final Toasts toasts;
  private final Registration registration;
  private Optional<DealtLevel> offered = Optional.empty();
  private boolean closed;

  EditedLevelWatcher(
      Games games,
      GameSession session,
      Playthroughs playthroughs,
      Toasts toasts,
      Supplier<Optional<PositionView>> shown) {
    this.games = games;
    this.session = session;
    this.playthroughs = playthroughs;
    this.toasts = toasts;
    registration =
        games.watch(
            FxThread.coalesced(() -> shown.get().filter(any -> !closed).ifPresent(this::follow)));
  }

  @Override
  public void close() {
    closed = true;
    registration.close();
  }

  private void follow(PositionView view) {
    Optional<Deal> edited = view.deal().packLevel().flatMap(dealt -> replacement(view, dealt));
    if (edited.isEmpty() || edited.get().packLevel().equals(offered)) {
      return;
    }
    Runnable deal =
        () -> {
          if (!closed) {
            session.open(() -> playthroughs.start(view.game(), edited.get()));
          }
        };
    if (view.turn() == 0) {
      deal.run();
    } else {
      offered = edited.get().packLevel();
      toasts.offer(TEXTS.message("level.edited"), TEXTS.message("level.edited.play"), deal);
    }
  }

  /** What now has the level's number, if its pack no longer holds its text. */
  private Optional<Deal> replacement(PositionView view, DealtLevel dealt) {
    return games.packs(view.game().id()).stream()
        .filter(pack -> pack.id().equals(dealt.pack()))
        .filter(pack -> pack.numberOf(dealt.text(), dealt.number()).isEmpty())
        .filter(pack -> pack.playableFrom(dealt.number()).equals(OptionalInt.of(dealt.number())))
        .map(pack -> Deals.ofLevel(view.game(), pack, dealt.number()).withSeed(view.deal().seed()))
        .findAny();
  }
}
