package parlour.host.app.released;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import parlour.host.play.PositionView;
import parlour.host.play.records.GameResult;
import parlour.host.play.save.ReplayFile;

/** The files that one release stored, and what they meant to it. */
record Release(Path folder) {
  /** The date of the daily deals among them. */
  static final LocalDate DAY = LocalDate.of(2026, 12, 25);

  record Meaning(List<Played> games, List<Recorded> records) {}

  /** A game as it was dealt, as it was left, and as it stands after a redo. */
  record Played(
      String game, String mode, boolean daily, String code, Seen dealt, Seen saved, Seen redone) {
    String replayName() {
      return game + "-" + (daily ? "daily" : mode) + ReplayFile.ENDING;
    }
  }

  record Seen(int turn, long score, String status, String position) {
    static Seen in(PositionView view) {
      return new Seen(
          view.turn(),
          view.standing().score(),
          view.standing().status().name(),
          view.board().position().orElseThrow());
    }
  }

  record Recorded(
      String game,
      String mode,
      String started,
      String status,
      long value,
      int stars,
      int turns,
      long millis,
      boolean assisted) {
    static Recorded of(GameResult result) {
      return new Recorded(
          result.deal().game(),
          result.deal().setup().mode(),
          result.started().toString(),
          result.status().name(),
          result.value(),
          result.stars(),
          result.turns(),
          result.time().toMillis(),
          result.assisted());
    }
  }

  static List<Release> all() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("src/test/released"))) {
      return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  Meaning meaning() throws IOException {
    return new Gson().fromJson(Files.readString(meaningFile()), Meaning.class);
  }

  Path meaningFile() {
    return folder.resolve("meaning.json");
  }

  Path replay(Played played) {
    return folder.resolve("replays").resolve(played.replayName());
  }

  Path profile() {
    return folder.resolve("profile");
  }

  /** Copies the profile, since opening one writes to it. */
  Path profileIn(Path copy) throws IOException {
    try (Stream<Path> files = Files.walk(profile())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path target = copy.resolve(profile().relativize(file));
        Files.createDirectories(target.getParent());
        Files.copy(file, target);
      }
    }
    return copy;
  }
}
