package parlour.host.art.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import parlour.host.art.ThemeAuthoring;
import parlour.host.art.ThemeFinding;
import parlour.host.art.make.PictureFolderTheme;
import parlour.host.art.make.SourceNames;
import parlour.host.art.make.ThemeSource;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** Starts themes and checks them. */
@Component(service = ThemeAuthoring.class)
public final class ThemeAuthoringService implements ThemeAuthoring {
  static final MessageBundle TEXTS = MessageBundle.beside(ThemeAuthoringService.class);

  private static final List<String> STARTER =
      List.of(
          ThemeReader.FILE,
          "theme.schema.json",
          "backdrop.svg",
          "pieces/balloon.svg",
          "pieces/kite.svg",
          "pieces/cloud.svg");

  @Override
  public boolean holdsTheme(Path path) {
    try (ThemeSource source = ThemeSource.open(folderOf(path))) {
      List<String> paths = source.paths();
      boolean code = paths.stream().anyMatch(file -> file.matches("(?s).*\\.(class|java|jar)"));
      return source.hasThemeJson() || (!code && paths.stream().anyMatch(SourceNames::isPicture));
    } catch (UserFacingException unreadable) {
      // Only a check can say what is wrong with it, and a zip is never a game.
      return SourceNames.ofFile(path).matches("(?is).*\\.zip");
    }
  }

  @Override
  public List<ThemeFinding> check(Path path) {
    try (ThemeSource source = ThemeSource.open(folderOf(path))) {
      if (source.hasThemeJson()) {
        return new ThemeChecker(source.readTheme(), file -> file).check();
      }
      PictureFolderTheme theme = new PictureFolderTheme(source);
      Map<String, byte[]> files = theme.files();
      ParsedTheme parsedTheme =
          ThemeReader.read(
              "album", "unbundled", files.keySet(), file -> Optional.ofNullable(files.get(file)));
      List<ThemeFinding> findings = new ArrayList<>(theme.skipped());
      for (ThemeFinding finding : new ThemeChecker(parsedTheme, theme::origin).check()) {
        findings.add(new ThemeFinding(finding.file(), "", finding.advice()));
      }
      return findings;
    }
  }

  @Override
  public void createStarter(Path folder) {
    try {
      Files.createDirectories(folder);
      try (Stream<Path> there = Files.list(folder)) {
        if (there.anyMatch(file -> !SourceNames.ofFile(file).startsWith("."))) {
          throw TEXTS.error("start.occupied", folder);
        }
      }
      String name = new JsonPrimitive(SourceNames.ofFile(folder)).toString();
      for (String file : STARTER) {
        try (InputStream in =
            Objects.requireNonNull(
                ThemeAuthoringService.class.getResourceAsStream("starter/" + file), file)) {
          String text = new String(in.readAllBytes(), UTF_8).replace("\"@NAME@\"", name);
          SafeFiles.write(folder.resolve(file), text.getBytes(UTF_8));
        }
      }
    } catch (IOException e) {
      throw TEXTS.error("start.unwritable", folder, SafeFiles.cause(e));
    }
  }

  private static Path folderOf(Path path) {
    Path folder = path.toAbsolutePath().getParent();
    return folder != null
            && Files.isRegularFile(path)
            && SourceNames.ofFile(path).equalsIgnoreCase(ThemeReader.FILE)
        ? folder
        : path;
  }
}
