package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Turn;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.race.Race;
import parlour.host.play.race.Relay;
import parlour.host.play.records.GameResult;
import parlour.host.runtime.Game;
import parlour.host.runtime.IllegalMoveException;

class SaveFormatTest {
  @TempDir Path home;
  private final Game relay = new Relay().load("first");
  private Run run;

  @BeforeEach
  void start() {
    run = new Run(home);
  }

  @Test
  void aSaveGetsTheNewFormatWithItsFirstNewKindOfMove() {
    Playthrough game = puzzle();
    Path file = run.file(Run.roll(game, 2));
    assertThat(file).content().startsWith("{\"format\":1,");

    game.play(new Move.Type("a"), false);
    PositionView view = Run.roll(game, 1);

    assertThat(file).content().startsWith("{\"format\":2,");
    assertThat(game.isSaved()).isTrue();
    game.close();
    assertThat(new Run(home).playthroughs.resume(relay).view().board()).isEqualTo(view.board());
  }

  @Test
  void whateverIsTypedComesBackFromTheFile() {
    List<String> pieces =
        List.of("\"", "\\", ":", "}", "\",\"ms\":1}", "é", "字", "😀", "{0}", "a", "\\u0041");
    Dice dice = Dice.of(4);
    List<Move> typed = new ArrayList<>();
    Playthrough game = puzzle();
    for (int i = 0; i < 100 * Integer.getInteger("fuzz", 1); i++) {
      typed.add(new Move.Type(dice.pick(pieces) + dice.pick(pieces) + dice.pick(pieces)));
      game.play(typed.get(i), false);
    }
    game.close();

    assertThat(new Run(home).playthroughs.resume(relay).currentSave().moves()).isEqualTo(typed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"type::a", "stroke:0,0", "mark-stroke:0,0", "use:hammer:0,0"})
  void aModeIsNeverSentAKindOfMoveThatItDidNotDeclare(String move) throws IOException {
    Game wary =
        new Race() {
          @Override
          public Outcome<Track> play(Track track, Move played, Turn<Track> turn) {
            assertThat(played).isEqualTo(ROLL);
            return super.play(track, played, turn);
          }
        }.load("wary");
    Playthrough game = run.playthroughs.start(wary, run.deal("solo", 100));
    Path replay = home.resolve("forged.parlour");
    Run.roll(game, 1);
    game.export(replay);
    Files.writeString(replay, Files.readString(replay).replace("slide:right", move));

    assertThatThrownBy(() -> game.play(Move.parse(move), false))
        .isInstanceOf(IllegalMoveException.class)
        .hasMessageStartingWith("Mode solo has no");
    assertThatThrownBy(() -> run.playthroughs.replay(replay, id -> wary))
        .hasMessageContaining("other rules");
  }

  @Test
  void aPacksLevelOutlivesThePackInSavesAndReplays() {
    Deal deal = Deals.validate(relay, DealRequest.DEFAULT, "mine", relay.runtime().readPack("500"));
    Path replay = home.resolve("level.parlour");
    try (Playthrough game = run.playthroughs.start(relay, deal)) {
      assertThat(run.file(Run.roll(game, 3))).content().startsWith("{\"format\":2,");
      game.export(replay);
    }
    Game rebuilt = new Relay().load("second");

    assertThat(new Run(home).playthroughs.resume(rebuilt).rewind(0).view().deal()).isEqualTo(deal);
    assertThat(run.playthroughs.replay(replay, id -> rebuilt).seek(3).view().isPlaying()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "level|2|at line 2 of its file, cannot be played: soon is no distance.",
        "level|3|from 1 to 2",
        "size|1|no option"
      })
  void aLevelThatAPackLacksIsRefusedWithTheCause(String option, String value, String cause) {
    DealRequest request =
        new DealRequest(
            Optional.empty(), Map.of(option, value), OptionalLong.empty(), Optional.empty());

    assertThatThrownBy(
            () -> Deals.validate(relay, request, "mine", relay.runtime().readPack("1\nsoon")))
        .hasMessageContaining(cause);
  }

  @Test
  void theTimeOfAPuzzleIsItsResultAndGoesOnFromTheSave() throws IOException {
    Playthrough game =
        run.playthroughs.start(
            relay, Deals.validate(relay, DealRequest.of(Relay.PUZZLE.defaults())));
    game.close();
    Files.writeString(
        run.file(game.view()), "{\"at\":0,\"ms\":600000}\n", StandardOpenOption.APPEND);

    Playthrough resumed = run.playthroughs.resume(relay);
    PositionView won = Run.roll(resumed, 1);
    resumed.undo();
    Run.roll(resumed, 1);
    resumed.close();

    assertThat(won.result()).isEqualTo(won.time().toMillis()).isGreaterThanOrEqualTo(600_000);
    assertThat(run.records.of("race").best(Relay.PUZZLE).map(GameResult::value))
        .contains(won.result());
  }

  @Test
  void playingTimeStopsOnPauseAndLosesNoFraction() {
    AtomicLong nanos = new AtomicLong();
    PlayTimer timer = new PlayTimer(nanos::get);

    nanos.addAndGet(1_600_000);
    timer.setRunning(false);
    nanos.addAndGet(9_000_000);
    assertThat(timer.takeMillis()).isEqualTo(1);
    timer.setRunning(true);
    nanos.addAndGet(1_600_000);
    assertThat(timer.takeMillis()).isEqualTo(2);
  }

  private Playthrough puzzle() {
    return run.playthroughs.start(
        relay,
        Deals.validate(relay, DealRequest.of(Relay.PUZZLE.defaults().with("goal", 1_000_000))));
  }
}
