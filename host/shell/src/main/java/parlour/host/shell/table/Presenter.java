package parlour.host.shell.table;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Status;
import parlour.host.core.event.Notice;
import parlour.host.core.game.GameFault;
import parlour.host.core.play.Change;
import parlour.host.core.play.RefusedMove;
import parlour.host.core.play.Table;
import parlour.host.core.play.View;
import parlour.host.core.script.Sound;
import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.frame.Focus;
import parlour.host.shell.frame.Preferences;
import parlour.host.stage.Board;

/** Shows what happens at a table. It hears of it on the window's thread. */
final class Presenter implements Table.Listener {
  private static final long WIN_MILLIS = 900;
  private static final long LOSS_MILLIS = 350;

  private final Seat seat;
  private final Board board;
  private final TableView parts;
  private final Autoplay autoplay;
  private final Runnable leave;
  private final Best best = new Best();
  private @Nullable View view;
  private boolean sideIsStale;
  private boolean paused;
  private boolean earlierGame;
  private boolean laterGame;
  private boolean resultPutAway;

  /** A presenter that calls {@code leave} when there is nothing more to be played here. */
  Presenter(Seat seat, TableView parts, Autoplay autoplay, Runnable leave) {
    this.seat = seat;
    this.board = seat.board();
    this.parts = parts;
    this.autoplay = autoplay;
    this.leave = leave;
  }

  /** The position, once a game has been opened. */
  Optional<View> view() {
    return Optional.ofNullable(view);
  }

  boolean isPaused() {
    return paused;
  }

  boolean hasEarlierGame() {
    return earlierGame;
  }

  @Override
  public void changed(Change change) {
    View before = view;
    View now = change.view();
    boolean dealt = change.cause() == Change.Cause.DEAL;
    boolean byClock = change.cause() == Change.Cause.TICK && now.mode().tick().isPresent();
    Message done =
        change
            .move()
            .map(move -> Narration.move(move, now, board::name))
            .orElse(dealt ? now.game().name() : Seat.TEXTS.message("jumped", now.turn()));
    if (!byClock) {
      showSide();
      parts.status.hush();
      parts.bar.hint(Optional.empty());
      parts.light.follow(now);
    }
    view = now;
    board.dress(seat.outfit(now));
    parts.middle.fit(now, dealt);
    board.show(change);
    if (dealt) {
      seat.shell()
          .errands()
          .run(
              () -> seat.shell().services().records().of(now.game().id()),
              ledger -> {
                best.read(now, ledger);
                refresh();
              });
    }
    if (!byClock || !now.isPlaying()) {
      board.announce(Narration.result(done, dealt ? null : before, now));
    }
    if (!byClock || before == null || !before.standing().equals(now.standing())) {
      showFigures(now);
    }
    showEnd(change);
    showControls();
    // The side panel is the slowest part to lay out, and would tell of a cascade before it is seen.
    sideIsStale = true;
    board.whenCaughtUp(this::showSide);
  }

  @Override
  public void refused(Refusal refusal) {
    View now = view;
    if (now == null || now.game().guard().hasHung()) {
      seat.shell().toasts().warn(Errands.explain(refusal));
      leave.run();
    } else if (refusal instanceof GameFault) {
      seat.shell().toasts().warn(Errands.explain(refusal));
    } else if (!(refusal instanceof RefusedMove move)) {
      say(refusal.reason());
    } else if (now.isPlaying()) {
      board.refuse(move.move(), move.beats());
      say(refusal.reason());
    }
  }

  @Override
  public void ended(Message reason) {
    seat.shell().toasts().warn(new Notice(reason, ""));
    leave.run();
  }

  @Override
  public void paused(boolean paused) {
    boolean focused = hasFocus(parts.middle) || hasFocus(parts.cover);
    this.paused = paused;
    parts.middle.setVisible(!paused);
    parts.cover.setVisible(paused);
    showControls();
    if (focused) {
      parts.requestFocus();
    }
  }

  @Override
  public void hinted(Advice advice) {
    View now = Objects.requireNonNull(view);
    Optional<Message> move =
        advice
            .move()
            .map(advised -> Seat.TEXTS.message("hint", Narration.move(advised, now, board::name)));
    advice.move().ifPresent(board::hint);
    parts.bar.hint(advice.move());
    if (advice.outlook() == Outlook.LOST) {
      say(Seat.TEXTS.message("hint.lost"));
    } else if (advice
        .move()
        .filter(advised -> !(advised instanceof Move.Use || advised instanceof Move.Tick))
        .isPresent()) {
      board.announce(move.orElseThrow());
    } else {
      say(move.orElse(Seat.TEXTS.message("hint.none")));
    }
  }

  @Override
  public void outlook(Outlook outlook) {
    parts.light.show(outlook);
  }

  @Override
  public void autoplaying(boolean autoplaying) {
    autoplay.follow(autoplaying);
    if (autoplaying) {
      board.controls().letGo();
    }
    showControls();
  }

  @Override
  public void whenSeen(Runnable goOn) {
    autoplay.whenSeen(goOn);
  }

  @Override
  public void otherGames(boolean earlier, boolean later) {
    earlierGame = earlier;
    laterGame = later;
    showControls();
  }

  /** Shows everything again, as after a change of theme, language or a setting. */
  void refresh() {
    view()
        .ifPresent(
            now -> {
              board.dress(seat.outfit(now));
              showFigures(now);
              sideIsStale = true;
              showSide();
            });
    showControls();
  }

  /** Lays the result card over the board, or puts it away to show the board. */
  void showResult(boolean shown) {
    boolean focused = hasFocus(parts) && !parts.popover.isVisible();
    resultPutAway = !shown;
    view()
        .filter(now -> shown)
        .ifPresentOrElse(now -> parts.result.open(now, best.isBeatenBy(now)), parts.result::close);
    showControls();
    if (focused) {
      parts.requestFocus();
    }
  }

  void showControls() {
    Preferences preferences = seat.shell().preferences();
    board.setSpeed(preferences.speed().getValue() / 100.0 * autoplay.haste());
    board.setReducedMotion(preferences.reducedMotion().getValue());
    board.setVolume(preferences.mute().getValue() ? 0 : preferences.volume().getValue() / 100.0);
    view()
        .ifPresent(
            now -> {
              board.controls().allow(now.isPlaying() && !paused ? now.mode().gestures() : Set.of());
              parts.bar.show(
                  now,
                  new Bar.State(
                      earlierGame, laterGame, paused, resultPutAway && !now.isPlaying(), autoplay));
            });
  }

  private void showFigures(View now) {
    parts.heading.show(now);
    parts.scoreboard.show(now, best.with(now));
    parts.status.show(now, seat.outfit(now), best.isFirstGame(now));
  }

  private void showSide() {
    if (sideIsStale && view != null) {
      sideIsStale = false;
      parts.side.show(view);
    }
  }

  private void showEnd(Change change) {
    View now = change.view();
    if (parts.result.isVisible()) {
      showResult(false);
    }
    resultPutAway = false;
    if (now.isPlaying()) {
      return;
    }
    boolean won = now.standing().status() == Status.WON;
    Runnable card = ifStillAt(now, () -> showResult(true));
    board.whenCaughtUp(
        change.move().isEmpty()
            ? card
            : ifStillAt(
                now,
                () -> {
                  board.sound(won ? Sound.WIN : Sound.LOSE);
                  if (won) {
                    board.celebrate();
                  }
                  seat.after(won ? WIN_MILLIS : LOSS_MILLIS, card);
                }));
  }

  private Runnable ifStillAt(View position, Runnable action) {
    return () -> view().filter(position::equals).ifPresent(same -> action.run());
  }

  // Node.isFocusWithin would say no while the window is minimised or behind another.
  private static boolean hasFocus(Node part) {
    return part.getScene() != null && Focus.isWithin(part.getScene().getFocusOwner(), part);
  }

  private void say(Message message) {
    parts.status.say(message);
    board.announce(message);
  }
}
