package parlour.host.art.paint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.host.art.Samples.RED;
import static parlour.host.art.Samples.disc;
import static parlour.host.art.Samples.json;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.host.art.Samples;
import parlour.host.art.Theme;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Language;
import parlour.host.runtime.Game;

class SecondStartTest {
  @Test
  void aSecondStartLoadsNoSvgOrAwtCode(@TempDir Path home) throws Exception {
    String[] arguments = {home.toString()};
    Start.main(arguments);
    Process second =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Start.class.getName(),
                home.toString())
            .redirectErrorStream(true)
            .start();
    List<String> loaded =
        new String(second.getInputStream().readAllBytes(), UTF_8).lines().toList();

    assertThat(second.waitFor()).isZero();
    assertThat(loaded)
        .anyMatch(line -> line.contains(CachingPainter.class.getName()))
        .noneMatch(
            line ->
                line.matches(
                    ".* (java\\.awt|sun\\.java2d|javax\\.imageio|com\\.github\\.weisj)\\..*"));
  }

  /** Asks for everything that the window does at its start. */
  static final class Start {
    private Start() {}

    public static void main(String[] arguments) {
      Path home = Path.of(arguments[0]);
      CachingPainter painter = new CachingPainter(new Profile(home, home), new Notices());
      Theme theme =
          Samples.read(
                  json("{'format': 1, 'backdrop': 'a.svg', 'pieces': ['a.svg']}"),
                  Map.of("a.svg", disc(RED)))
              .theme();
      Look look = Look.rank(3).with(Look.piece(0)).with(Look.label(Text.plain(16)));
      try (Game game = Samples.game()) {
        Scene scene = new Scene(2, 2, List.of(Sprite.of("tile", Box.UNIT, look)));
        painter.snapshot(theme, game, scene, 90, 60, Language.ENGLISH);
        painter.sprite(
            theme, game, Look.art("lamp"), Set.of(Shade.FIXED), 30, 30, Language.ENGLISH);
        painter.mainColour(theme, game, look);
        painter.pieces(theme, 3, 24);
      }
    }
  }
}
