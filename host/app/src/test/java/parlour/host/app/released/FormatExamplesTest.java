package parlour.host.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.Dice;
import parlour.host.play.Playthrough;
import parlour.host.play.Replay;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.ShareCode;
import parlour.host.runtime.Game;

/** Runs each example of docs/formats.md. */
class FormatExamplesTest {
  private static final String ID = "20260314-091502-118-7c1e";

  @TempDir Path home;

  @Test
  void theSaveIsResumedAndReplayedAndTheRecordIsRead() throws IOException {
    List<String> blocks = examples("(?s)```json\n(.*?)```");
    assertThat(blocks).hasSize(2);
    Path save = write("saves/2048/classic/" + ID + ".jsonl", blocks.get(0));
    write("records/2048.jsonl", blocks.get(1));
    write(
        "saves/2048/ore/29991231-000000-000-ffff.jsonl",
        "a newer game, which current.json does not name");
    write("saves/2048/current.json", examples("`(\\{\"format\".*?)`").get(0));

    try (Opened profile = new Opened(home, "today");
        Replay replay = profile.playthroughs.replay(save, profile::game)) {
      assertThat(profile.records.of("2048").results())
          .singleElement()
          .matches(result -> result.id().equals(ID) && result.value() == 1204);
      assertThat(replay.lastStep()).isEqualTo(1);
      Playthrough resumed = profile.playthroughs.resume(profile.game("2048"));
      assertThat(resumed.view().board().position()).contains("0 0 0/2 0 0/2 2 0");
      assertThat(resumed.redo().view().turn()).isEqualTo(2);
      assertThat(profile.notices).isEmpty();
    }
  }

  @Test
  void theSnapshotsMatchTheirChecks() throws IOException {
    List<String> snapshots = examples("(?m)^(\\{.*\"crc\".*)$");
    assertThat(snapshots).isNotEmpty();
    for (String line : snapshots) {
      JsonObject json = JsonParser.parseString(line).getAsJsonObject();
      CRC32 crc = new CRC32();
      crc.update(
          (json.get("step").toString() + json.get("state")).getBytes(StandardCharsets.UTF_8));
      assertThat(json.get("crc").getAsLong()).isEqualTo(crc.getValue());
    }
  }

  @Test
  void theShareCodeOpensAndTheDailySeedIsAsDescribed() throws IOException {
    String code = examples("`(2048\\.classic\\..*?)`").get(0);
    LocalDate day = LocalDate.of(2027, 2, 1);

    try (Opened profile = new Opened(home, "today")) {
      Game game = profile.game("2048");
      Deal deal = ShareCode.read(code).dealIn(game);

      assertThat(deal.setup().number("size")).isEqualTo(5);
      assertThat(ShareCode.write(game, deal)).contains(code);
      assertThat(Deals.daily(game, day).seed())
          .isEqualTo(Dice.forMove("2048".hashCode(), day.toEpochDay()).below(1 << 30));
    }
  }

  private Path write(String name, String content) throws IOException {
    Path file = home.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  private static List<String> examples(String regex) throws IOException {
    String page = Files.readString(Path.of("../../docs/formats.md"));
    return Pattern.compile(regex).matcher(page).results().map(match -> match.group(1)).toList();
  }
}
