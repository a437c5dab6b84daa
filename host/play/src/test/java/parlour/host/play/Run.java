package parlour.host.play;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.race.Race;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.Records;
import parlour.host.play.save.Saves;
import parlour.host.runtime.Game;

/** One run of Parlour on a profile, without the framework. A second stands for another process. */
final class Run {
  final List<String> notices = new CopyOnWriteArrayList<>();
  final Game race = new Race().load("first");
  final PendingWrites pendingWrites;
  final Records records;
  final Playthroughs playthroughs;
  private final Profile profile;

  Run(Path home) {
    Notices board = new Notices();
    board.listen(notice -> notices.add(notice.message().toString()));
    profile = new Profile(home, home);
    pendingWrites = new PendingWrites(board);
    records = new Records(profile, board, pendingWrites);
    playthroughs = new Playthroughs(profile, records, board, pendingWrites);
  }

  Deal deal(String mode, int goal) {
    return Deals.validate(
        race,
        new DealRequest(
            Optional.of(mode), Map.of("goal", "" + goal), OptionalLong.of(7), Optional.empty()));
  }

  Playthrough start(String mode) {
    return playthroughs.start(race, deal(mode, 1_000_000));
  }

  Playthrough resume() {
    return playthroughs.resume(race);
  }

  Path file(PositionView view) {
    return new Saves(profile, pendingWrites).slot(view.deal()).file(view.id());
  }

  List<GameResult> results() {
    return records.of("race").results();
  }

  /** The profile as a crash would leave it now: what was written, and nothing closed. */
  Path crashInto(Path copy) {
    try (Stream<Path> files = Files.walk(profile.home())) {
      for (Path file :
          files.filter(Files::isRegularFile).filter(f -> !f.endsWith("lock")).toList()) {
        Path target = copy.resolve(profile.home().relativize(file));
        Files.createDirectories(target.getParent());
        Files.copy(file, target);
      }
      return copy;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static PositionView roll(Playthrough game, int times) {
    for (int i = 0; i < times; i++) {
      game.play(Race.ROLL, false);
    }
    return game.view();
  }
}
