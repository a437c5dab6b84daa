package parlour.host.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import parlour.host.base.profile.SafeFiles;
import parlour.host.play.deal.Deal;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.Game;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.wire.WireFormat;

/**
 * The last board of each saved game that runs in a process of its own, so that the library can show
 * it without starting that process. It is written when such a game is opened and closed; after a
 * crash it shows an earlier move, until the game is next opened.
 */
final class BoardCache {
  private static final int FORMAT = 1;

  private final Path folder;

  /** One file, for the game in progress of a mode or of the daily deals. */
  private record Cached(int format, String save, BoardSummary board) {}

  BoardCache(Path folder) {
    this.folder = folder;
  }

  Optional<BoardSummary> read(Game game, Save save) {
    try {
      return isCached(game)
          ? Optional.of(
                  (Cached) new WireFormat().read(Files.readString(file(save.deal())), Cached.class))
              .filter(cached -> cached.format == FORMAT && cached.save.equals(save.header().id()))
              .map(Cached::board)
          : Optional.empty();
    } catch (IOException | RuntimeException missingOrGarbled) {
      return Optional.empty();
    }
  }

  void write(PositionView view) {
    try {
      if (isCached(view.game())) {
        String json =
            new WireFormat().write(new Cached(FORMAT, view.id(), view.board()), Cached.class);
        SafeFiles.write(file(view.deal()), json.getBytes(UTF_8));
      }
    } catch (IOException unwritable) {
      // The game is asked for its board instead.
    }
  }

  private static boolean isCached(Game game) {
    return game.runtime().isolation() != Isolation.HOST;
  }

  private Path file(Deal deal) {
    String slot = deal.daily().isPresent() ? "_daily" : deal.setup().mode();
    return folder.resolve("board-" + deal.game() + "." + slot + ".json");
  }
}
