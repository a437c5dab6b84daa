package parlour.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.api.Scene;
import parlour.host.art.Painter;
import parlour.host.art.Picture;
import parlour.host.art.Theme;
import parlour.host.art.Themes;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Game;
import parlour.host.core.play.Playthrough;
import parlour.host.core.play.Playthroughs;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.TypedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(name = "snapshot", description = "Draws a deal, or a typed position, to a picture.")
final class SnapshotCommand implements Runnable {
  private static final Phrasebook TEXTS = Phrasebook.beside(SnapshotCommand.class);

  private final Host host;

  @Mixin SetupOptions setup = new SetupOptions();

  @Option(names = "--theme", paramLabel = "T", description = "By default the player's.")
  @Nullable String theme;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = Size.Reader.class,
      description = "In pixels; by default 1024x768.")
  Size size = new Size(1024, 768);

  @Option(
      names = "--out",
      paramLabel = "FILE.png",
      required = true,
      description = "The picture to write.")
  Path out = Path.of("");

  SnapshotCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    host.printNotices();
    Game game = host.game(setup.game());
    Themes themes = host.service(Themes.class);
    Theme worn = theme == null ? themes.current(game.id()) : themes.require(theme);
    Painter painter = host.service(Painter.class);
    Picture picture =
        painter.snapshot(worn, game, scene(game), size.width, size.height, host.language());
    try {
      Path folder = out.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.write(out, painter.png(picture));
    } catch (IOException e) {
      throw TEXTS.refusal("snapshot.unwritable", out, SafeFiles.cause(e));
    }
  }

  private Scene scene(Game game) {
    Wish wish = setup.wish().orElse(Wish.ANY);
    try (Playthrough dealt =
        host.service(Playthroughs.class).practise(game, Deals.grant(game, wish))) {
      return dealt.letOpponentMove().scene();
    }
  }

  record Size(int width, int height) {
    private static final int SHORTEST_SIDE = 16;

    static final class Reader implements ITypeConverter<Size> {
      @Override
      public Size convert(String typed) {
        Matcher sides =
            Pattern.compile("(\\d{1,9})\\s*[xX×*]\\s*(\\d{1,9})")
                .matcher(TypedText.plain(typed).strip());
        if (!sides.matches()) {
          throw new TypeConversionException("\"" + typed + "\" is not a size such as 800x600");
        }
        return new Size(side(sides.group(1)), side(sides.group(2)));
      }

      private static int side(String digits) {
        int side = Integer.parseInt(digits);
        if (side < SHORTEST_SIDE || side > Painter.LONGEST_SIDE) {
          throw new TypeConversionException(
              "each side is "
                  + SHORTEST_SIDE
                  + " to "
                  + Painter.LONGEST_SIDE
                  + " pixels, not "
                  + side);
        }
        return side;
      }
    }
  }
}
