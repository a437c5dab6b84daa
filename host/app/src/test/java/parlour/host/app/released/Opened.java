package parlour.host.app.released;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import parlour.api.GameModule;
import parlour.game2048.Game2048;
import parlour.host.app.released.Release.Recorded;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;
import parlour.host.play.Playthroughs;
import parlour.host.play.records.Records;
import parlour.host.runtime.Game;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;
import parlour.match3.Match3;
import parlour.tiletray.TileTray;

/** A profile, opened by today's host with today's shipped games. */
final class Opened implements AutoCloseable {
  final List<String> notices = new CopyOnWriteArrayList<>();
  final Settings settings;
  final Playthroughs playthroughs;
  final List<Game> games;
  final Records records;

  /** A save from another {@code build} is replayed move by move, not taken on trust. */
  Opened(Path home, String build) {
    Notices board = new Notices();
    board.listen(notice -> notices.add(notice.message().toString()));
    Profile profile = new Profile(home, home);
    PendingWrites pendingWrites = new PendingWrites(board);
    records = new Records(profile, board, pendingWrites);
    settings = new Settings(profile, board, pendingWrites);
    playthroughs = new Playthroughs(profile, records, board, pendingWrites);
    games =
        Stream.<GameModule<?>>of(new Game2048(), new Match3(), new TileTray())
            .map(module -> LocalRuntime.load(module, "1.0.0", build, guardFor(module)))
            .toList();
  }

  Game game(String id) {
    return games.stream().filter(game -> game.id().equals(id)).findFirst().orElseThrow();
  }

  List<Recorded> results() {
    return games.stream()
        .flatMap(game -> records.of(game.id()).results().stream())
        .map(Recorded::of)
        .toList();
  }

  @Override
  public void close() {
    playthroughs.closeAll();
    games.forEach(Game::close);
  }

  private static GameCallExecutor guardFor(GameModule<?> module) {
    return new GameCallExecutor(module.info().id(), Duration.ofMinutes(1), fault -> {});
  }
}
