package parlour.host.app.released;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import parlour.api.Budget;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.host.app.released.Release.Meaning;
import parlour.host.app.released.Release.Played;
import parlour.host.app.released.Release.Seen;
import parlour.host.play.Playthrough;
import parlour.host.play.PositionView;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.ShareCode;
import parlour.host.runtime.Game;

/** Plays every mode and daily deal, to make the samples of a new release in the folder given. */
final class Recorder {
  private static final int MAX_STEPS = 220;
  private static final int LEVEL = 20;

  private final Random dice = new Random(1);
  private final Release release;
  private final List<Played> played = new ArrayList<>();

  private Recorder(Release release) {
    this.release = release;
  }

  public static void main(String[] arguments) throws IOException {
    new Recorder(new Release(Files.createDirectory(Path.of(arguments[0])))).recordAll();
  }

  private void recordAll() throws IOException {
    try (Opened profile = new Opened(release.profile(), "released")) {
      for (Game game : profile.games) {
        keep(profile.playthroughs.daily(game, Release.DAY));
        for (Mode mode : game.info().modes()) {
          Setup setup =
              mode.levels() > 0 ? mode.defaults().with(Mode.LEVEL, LEVEL) : mode.defaults();
          Deal deal = Deals.validate(game, DealRequest.of(setup).withSeed(dice.nextInt(1 << 30)));
          keep(profile.playthroughs.start(game, deal));
        }
      }
      Meaning meaning = new Meaning(played, profile.results());
      String json =
          new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(meaning);
      Files.writeString(release.meaningFile(), json + "\n");
    }
  }

  private void keep(Playthrough playthrough) throws IOException {
    try (playthrough) {
      PositionView dealt = playthrough.view();
      for (int i = 0; i < MAX_STEPS && playthrough.view().isPlaying(); i++) {
        playthrough.play(choose(playthrough), false);
      }
      Seen redone = Seen.in(playthrough.view());
      if (playthrough.view().canUndo()) {
        playthrough.undo();
      }
      Played game =
          new Played(
              dealt.game().id(),
              dealt.mode().id(),
              dealt.deal().daily().isPresent(),
              ShareCode.write(dealt.game(), dealt.deal()).orElseThrow(),
              Seen.in(dealt),
              Seen.in(playthrough.view()),
              redone);
      Files.createDirectories(release.replay(game).getParent());
      playthrough.export(release.replay(game));
      played.add(game);
    }
  }

  /** Mostly good moves, to reach specials and endings, and now and then a prop or a tick. */
  private Move choose(Playthrough playthrough) {
    List<Move> moves = playthrough.view().moves();
    List<Move> rare =
        moves.stream().filter(move -> move instanceof Move.Use || move.equals(Move.TICK)).toList();
    if (!rare.isEmpty() && dice.nextInt(10) == 0) {
      return rare.get(dice.nextInt(rare.size()));
    }
    Move any = moves.get(dice.nextInt(moves.size()));
    return playthrough.view().mode().offersHints()
        ? playthrough.advise(Budget.of(Duration.ofMillis(20))).move().orElse(any)
        : any;
  }
}
