package parlour.host.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipeIT {
  @TempDir static Path home;
  private static PipeClient client;

  @BeforeAll
  static void start() {
    client = ProductRunner.forTest(home).pipe();
  }

  @AfterAll
  static void stop() {
    client.close();
  }

  @Test
  void playsUndoesAndRedoesATypedPosition() throws IOException {
    JsonObject start =
        client.ask(
            "{'do':'new','game':'2048','seed':7,'position':'2, 2, 2, 2\\n0 0 0 0/0 0 0 0/0 0 0 0'}");
    JsonObject moved = client.move("SLIDE: Left");

    assertThat(start.keySet())
        .contains(
            "ok", "game", "version", "status", "score", "turn", "position", "moves", "counters");
    assertThat(moved.get("position").getAsString()).startsWith("4 4 ");
    assertThat(moved.get("score").getAsInt()).isEqualTo(8);
    assertThat(client.ask("{'do':'undo'}")).isEqualTo(start);
    assertThat(client.ask("{'do':'redo'}")).isEqualTo(moved);
  }

  @Test
  void hintsFromTheDealWinAProvenGameWithNoTimeAtAll() throws IOException {
    JsonObject reply = client.ask("{'do':'new','game':'tiletray','seed':3}");
    while (reply.get("status").getAsString().equals("playing")) {
      JsonObject hint = client.ask("{'do':'hint','millis':0}");
      assertThat(hint.get("outlook").getAsString()).isEqualTo("winnable");
      reply = client.move(hint.get("hint").getAsString());
    }
    assertThat(reply.get("status").getAsString()).isEqualTo("won");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'do':'move'|not valid JSON near column",
        "[1]|one JSON object",
        "{'do':'look'} {'do':'look'}|not valid JSON",
        "{'game':'2048'}|needs \"do\"",
        "{'do':'jump'}|not \"jump\"",
        "{'do':'move','move':'slide:north'}|\"north\" is not a direction",
        "{'do':'move','move':['tick']}|\"move\" must be a string",
        "{'do':'new','game':'chess'}|chess",
        "{'do':'new','game':'2048','mode':'gold'}|no mode \"gold\"",
        "{'do':'new','game':'2048','options':{'size':9}}|from 3 to 8",
        "{'do':'new','game':'2048','option':{'size':5}}|Did you mean \"options\"",
        "{'do':'new','game':'2048','seed':1.5}|whole number",
        "{'do':'new','game':'2048','seed':1e999999999}|whole number",
        "{'do':'new','game':'2048','position':'2 0 3/0 0 0/0 0 0'}|3",
        "{'do':'resume','game':'match3'}|no saved game",
        "{'do':'hint','millis':-1}|from 0 to",
        "{'do':'undo'}|no move to undo"
      })
  void aBadRequestNamesItsCauseAndChangesNothing(String request, String cause) throws IOException {
    JsonObject before = client.ask("{'do':'new','game':'2048'}");
    JsonObject error = client.ask(request);

    assertThat(error.get("ok").getAsBoolean()).isFalse();
    assertThat(error.get("error").getAsString()).contains(cause);
    assertThat(client.ask("{'do':'look'}")).isEqualTo(before);
  }

  @Test
  void aLinePastTheLimitIsRefusedAndThePipeGoesOn() throws IOException {
    assertThat(client.ask("x".repeat(3_000_000)).get("error").getAsString()).contains("limit");
    assertThat(client.ask("{'do':'new','game':'2048'}").get("ok").getAsBoolean()).isTrue();
  }

  @Test
  void repliesAndSavesAreTheSameInEveryLocale(@TempDir Path other) throws IOException {
    List<JsonObject> english = converse(client);
    for (String locale : List.of("tr_TR", "de_DE", "zh_CN", "fa_IR", "ar_EG", "mr_IN")) {
      try (PipeClient foreign = ProductRunner.forTest(other).inLocale(locale).pipe()) {
        assertThat(converse(foreign)).isEqualTo(english);
      }
    }
  }

  @Test
  void noAcknowledgedMoveIsLostToAKill(@TempDir Path other) throws IOException {
    assertThat(KillTrial.run(ProductRunner.forTest(other), 3, 1).losses()).isEmpty();
  }

  private static List<JsonObject> converse(PipeClient client) throws IOException {
    List<JsonObject> replies = new ArrayList<>();
    replies.add(
        client.ask(
            "{'do':'new','game':'2048','mode':'CLASSIC','seed':1,'save':true,'options':{'SIZE':3},'position':'4096 4096 0/0 0 0/0 0 0'}"));
    replies.add(client.move("SLIDE:RIGHT"));
    replies.add(client.ask("{'do':'resume','game':'2048'}"));
    replies.add(client.move("TICK"));
    replies.add(
        client.ask("{'do':'new','game':'TILETRAY','seed':1,'position':'I@0,0,0 i@2,0,0 I@4,0,0'}"));
    assertThat(replies)
        .extracting(reply -> reply.get("ok").getAsBoolean())
        .containsExactly(true, true, true, false, true);
    return replies;
  }
}
