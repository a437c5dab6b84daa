package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Game;
import parlour.host.core.play.Playthrough;
import parlour.host.core.plugin.jar.Sha256;

/** Times a dropped jar and a live update of it, on the shipped 2048. Run only when named. */
class LatencyBenchmark extends OnFelix {
  private static final int RUNS = 40;

  @Test
  void fromAFinishedCopyUntilTheGameIsOffered() throws IOException {
    Session host = start();
    List<Long> installs = new ArrayList<>();
    List<Long> updates = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      installs.add(millisUntilOffered(host, "first " + run));
      Game game = host.games.require("2048");
      Playthrough open = host.playthroughs.start(game, Deals.grant(game, Wish.ANY.withSeed(run)));
      for (int move = 0; move < 50 && open.view().isPlaying(); move++) {
        open.play(open.view().moves().get(0), false);
      }
      updates.add(millisUntilOffered(host, "second " + run));
      assertThat(open.view().game()).isNotSameAs(game);
      open.close();
      host.plugins.uninstall(host.plugins.require("2048"));
    }
    report("install", installs);
    report("update", updates);
  }

  private long millisUntilOffered(Session host, String build) throws IOException {
    Path jar =
        Files.copy(Session.PRODUCT.resolve("plugins/2048.jar"), root.resolve(build + ".jar"));
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Files.writeString(zip.getPath("build.txt"), build);
    }
    String sha256 = Sha256.of(jar);
    Fixture.write(plugin("2048.jar"), Files.readAllBytes(jar));
    long copied = System.nanoTime();
    host.await(() -> host.games.all().stream().anyMatch(game -> game.fingerprint().equals(sha256)));
    return Duration.ofNanos(System.nanoTime() - copied).toMillis();
  }

  private static void report(String what, List<Long> millis) {
    List<Long> sorted = millis.stream().sorted().toList();
    System.out.printf(
        "%s: median %d ms, p95 %d ms%n",
        what, sorted.get(RUNS / 2), sorted.get(RUNS * 95 / 100 - 1));
  }
}
