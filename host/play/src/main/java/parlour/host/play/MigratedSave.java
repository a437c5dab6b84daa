package parlour.host.play;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import parlour.api.Move;
import parlour.host.base.kind.MoveKind;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.save.JournalEntry;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameUpdateHandler.IncompatibleSaveException;
import parlour.host.runtime.IllegalMoveException;

/**
 * A save as one revision of its game would continue it, which may not be the one that wrote it.
 * Working this out changes nothing; {@link SaveMigration} says how it is done.
 *
 * @param entries what to add to the save so that it belongs to this revision
 * @param losesUndo whether the history is cut short by them
 */
record MigratedSave(
    Position position, BoardSummary board, List<JournalEntry> entries, boolean losesUndo) {
  private static final MessageBundle TEXTS = MessageBundle.beside(MigratedSave.class);

  /**
   * Restores a save.
   *
   * @throws IncompatibleSaveException if this revision cannot continue it
   * @throws GameFaultException if the revision throws or hangs
   */
  static MigratedSave of(Game game, Save save) {
    return isWrittenBy(game, save) ? new SaveMigration(game, save).resume() : verified(game, save);
  }

  /** Restores a save without trusting that this revision wrote it. */
  static MigratedSave verified(Game game, Save save) {
    return new SaveMigration(game, save).migrate();
  }

  static boolean isWrittenBy(Game game, Save save) {
    JournalEntry.Revision revision = save.revision();
    return revision.rules() == game.info().rulesVersion()
        && revision.build().equals(game.fingerprint());
  }

  /**
   * Plays and draws one listed move of each kind from here, and keeps none of them.
   *
   * @throws GameFaultException if the revision throws, hangs or refuses one
   */
  void tryMoves() {
    Set<MoveKind> tried = EnumSet.noneOf(MoveKind.class);
    for (Move move : board.moves()) {
      try {
        if (tried.add(MoveKind.of(move))) {
          position.play(move, true);
        }
      } catch (IllegalMoveException refused) {
        throw new GameFaultException(
            TEXTS.message(
                "refuses-listed", position.game().name(), move.toString(), refused.reason()),
            "");
      }
    }
  }
}
