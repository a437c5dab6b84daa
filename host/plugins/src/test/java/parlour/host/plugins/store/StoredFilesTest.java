package parlour.host.plugins.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.plugins.Jars;

class StoredFilesTest {
  private final Notices notices = new Notices();
  private final List<String> told = new ArrayList<>();

  @TempDir Path home;

  @BeforeEach
  void listen() {
    notices.listen(notice -> told.add(notice.message().key()));
  }

  @Test
  void aLedgerOfFormatOneIsRead() throws IOException {
    PluginRegistry registry = ledgerOf(sample("ledger-1.json")).read();
    PluginRegistry.Family tally = registry.family("test.tally");

    assertThat(List.of(tally.id, tally.kind, tally.place))
        .containsExactly("tally", "game", "profile/tally.jar");
    assertThat(tally.kept()).hasSize(2);
    assertThat(registry.revisions().values())
        .anyMatch(
            each -> each.failure != null && each.failure.cause() == RecordedFailure.Cause.FAILED);
    assertThat(told).isEmpty();
  }

  @Test
  void onlyWhatFormatOneHeldKeepsItsRights() throws IOException {
    PluginRegistryFile file = ledgerOf(sample("ledger-1.json"));
    Set<String> held = Set.copyOf(file.read().revisions().keySet());
    String later = "a".repeat(64);

    file.decide(registry -> registry.markLatest(later));

    PluginRegistry reread = open().read();
    assertThat(held).isNotEmpty().allMatch(sha256 -> reread.revision(sha256).trust.inherited());
    assertThat(reread.revision(later).trust).isNull();
    assertThat(file.file()).content(UTF_8).contains("\"format\": 2", "\"verdict\"");
  }

  @Test
  void theCacheIsReadBackAndOneWrongByteVoidsIt() throws IOException {
    Path file = home.resolve("memo");
    StoredJar jar = Jars.game("tally", "1.0.0", "acme.dice");
    VerifiedJarCache cache = new VerifiedJarCache(file);
    cache.putCopy(jar);
    cache.save();

    assertThat(new VerifiedJarCache(file).copy(jar.sha256()).orElseThrow().metadata())
        .isEqualTo(jar.metadata());
    Files.writeString(file, Files.readString(file).replace("tally", "tilly"));
    assertThat(new VerifiedJarCache(file).copy(jar.sha256())).isEmpty();
  }

  @Test
  void nothingIsWrittenWithoutTheLockAndNothingIsLost() throws IOException {
    PluginRegistryFile file =
        new PluginRegistryFile(new Profile(home, home), notices, Duration.ZERO);
    file.decide(registry -> registry.editFamily("a").id = "a");

    try (FileChannel other =
        FileChannel.open(file.file().resolveSibling("ledger.lock"), StandardOpenOption.WRITE)) {
      other.lock();
      file.change(registry -> registry.editFamily("b").id = "b");

      assertThat(file.flush()).isFalse();
      assertThatThrownBy(() -> file.decide(registry -> registry.editFamily("a").disabled = true))
          .hasMessageContaining("another Parlour holds");
      assertThat(open().read().families()).containsOnlyKeys("a");
    }
    open().decide(registry -> registry.editFamily("c").id = "c");

    assertThat(file.flush()).isTrue();
    assertThat(open().read().families()).containsOnlyKeys("a", "b", "c");
    assertThat(open().read().family("a").disabled).isFalse();
  }

  @Test
  void aNewerLedgerIsLeftAlone() throws IOException {
    PluginRegistryFile file = ledgerOf("{\"format\": 99}".getBytes(UTF_8));

    file.change(registry -> registry.editFamily("a").id = "a");

    assertThat(file.read().family("a").id).isEqualTo("a");
    assertThatThrownBy(() -> file.decide(registry -> registry.editFamily("a").disabled = true))
        .hasMessageContaining("newer Parlour");
    assertThat(file.file()).hasContent("{\"format\": 99}");
  }

  @Test
  void writersAtOnceLoseNoChange() {
    IntStream.range(0, 24)
        .parallel()
        .forEach(n -> open().decide(registry -> registry.editFamily("game" + n).disabled = true));

    assertThat(open().read().families()).hasSize(24);
  }

  @Test
  void aMangledLedgerIsReadOrKeptAsideAndNothingElse() throws IOException {
    Logger.getLogger("").setLevel(Level.SEVERE);
    Random random = new Random(1);
    String sound = new String(sample("ledger-1.json"), UTF_8);
    List<String> values =
        List.of("null", "[]", "{}", "1e99", "\"../x\"", "true", "{\"en\":null}", "");
    List<MatchResult> spots =
        Pattern.compile("(?<=: )(\"[^\"]*\"|\\w+|\\{[^{}]*})").matcher(sound).results().toList();
    for (int run = 0; run < 40 * Integer.getInteger("fuzz", 1); run++) {
      MatchResult spot = spots.get(random.nextInt(spots.size()));
      String text =
          sound.substring(0, spot.start())
              + values.get(random.nextInt(values.size()))
              + sound.substring(spot.end());
      PluginRegistry registry = ledgerOf(text.getBytes(UTF_8)).read();

      assertThat(registry.isWellFormed()).as(text).isTrue();
      registry.revisions().values().stream()
          .filter(each -> each.failure != null)
          .forEach(each -> assertThat(each.failure.message().toString()).isNotNull());
    }
    assertThat(told).contains("ledger.damaged");
  }

  private PluginRegistryFile open() {
    return new PluginRegistryFile(new Profile(home, home), notices, Duration.ofMinutes(1));
  }

  private PluginRegistryFile ledgerOf(byte[] content) throws IOException {
    Files.createDirectories(open().file().getParent());
    Files.write(open().file(), content);
    return open();
  }

  private byte[] sample(String name) throws IOException {
    try (InputStream in = getClass().getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }
}
