package parlour.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.api.Scene;
import parlour.host.art.Picture;
import parlour.host.art.Theme;
import parlour.host.art.ThemePainter;
import parlour.host.art.Themes;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.DealRequest;
import parlour.host.runtime.Game;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(name = "snapshot", description = "Draws a deal, or a typed position, to a picture.")
final class SnapshotCommand implements Runnable {
  private static final MessageBundle TEXTS = MessageBundle.beside(SnapshotCommand.class);

  private final CommandContext context;

  @Mixin SetupOptions setup = new SetupOptions();

  @Option(names = "--theme", paramLabel = "T", description = "By default the player's.")
  @Nullable String theme;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = PixelSize.Converter.class,
      description = "In pixels; by default 1024x768.")
  PixelSize size = new PixelSize(1024, 768);

  @Option(
      names = "--out",
      paramLabel = "FILE.png",
      required = true,
      description = "The picture to write.")
  Path out = Path.of("");

  SnapshotCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.printNotices();
    Game game = context.game(setup.game());
    Themes themes = context.service(Themes.class);
    Theme chosenTheme = theme == null ? themes.current(game.id()) : themes.require(theme);
    ThemePainter painter = context.service(ThemePainter.class);
    Picture picture =
        painter.snapshot(
            chosenTheme, game, scene(game), size.width, size.height, context.language());
    try {
      if (Files.exists(out) && !Files.isRegularFile(out)) {
        Files.write(out, painter.png(picture)); // A pipe or a device cannot be replaced.
      } else {
        SafeFiles.write(out, painter.png(picture));
      }
    } catch (IOException e) {
      throw TEXTS.error("snapshot.unwritable", out, SafeFiles.cause(e));
    }
  }

  private Scene scene(Game game) {
    DealRequest dealRequest = setup.dealRequest().orElse(DealRequest.DEFAULT);
    try (Playthrough dealt =
        context.service(Playthroughs.class).practise(game, context.deal(game, dealRequest))) {
      return dealt.letOpponentMove().scene();
    }
  }

  record PixelSize(int width, int height) {
    private static final int MIN_SIDE = 16;

    static final class Converter implements ITypeConverter<PixelSize> {
      @Override
      public PixelSize convert(String typed) {
        Matcher sides =
            Pattern.compile("(\\d{1,9})\\s*[xX×*]\\s*(\\d{1,9})")
                .matcher(TypedText.normalise(typed).strip());
        if (!sides.matches()) {
          throw new TypeConversionException("\"" + typed + "\" is not a size such as 800x600");
        }
        return new PixelSize(side(sides.group(1)), side(sides.group(2)));
      }

      private static int side(String digits) {
        int side = Integer.parseInt(digits);
        if (side < MIN_SIDE || side > ThemePainter.MAX_SIDE) {
          throw new TypeConversionException(
              "each side is " + MIN_SIDE + " to " + ThemePainter.MAX_SIDE + " pixels, not " + side);
        }
        return side;
      }
    }
  }
}
