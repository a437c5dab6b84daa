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
import parlour.host.art.Finding;
import parlour.host.art.ThemeWorkshop;
import parlour.host.art.make.Album;
import parlour.host.art.make.Names;
import parlour.host.art.make.Source;
import parlour.host.art.read.Reading;
import parlour.host.art.read.ThemeReader;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/** Starts themes and checks them. */
@Component(service = ThemeWorkshop.class)
public final class Workshop implements ThemeWorkshop {
  static final Phrasebook TEXTS = Phrasebook.beside(Workshop.class);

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
    try (Source source = Source.open(folderOf(path))) {
      List<String> paths = source.paths();
      boolean code = paths.stream().anyMatch(file -> file.matches("(?s).*\\.(class|java|jar)"));
      return source.isDescribed() || (!code && paths.stream().anyMatch(Names::isPicture));
    } catch (Refusal unreadable) {
      // Only a check can say what is wrong with it, and a zip is never a game.
      return Names.ofFile(path).matches("(?is).*\\.zip");
    }
  }

  @Override
  public List<Finding> check(Path path) {
    try (Source source = Source.open(folderOf(path))) {
      if (source.isDescribed()) {
        return new Inspector(source.readTheme(), file -> file).inspect();
      }
      Album album = new Album(source);
      Map<String, byte[]> files = album.files();
      Reading reading =
          ThemeReader.read(
              "album", "unbundled", files.keySet(), file -> Optional.ofNullable(files.get(file)));
      List<Finding> findings = new ArrayList<>(album.skipped());
      for (Finding finding : new Inspector(reading, album::origin).inspect()) {
        findings.add(new Finding(finding.file(), "", finding.advice()));
      }
      return findings;
    }
  }

  @Override
  public void start(Path folder) {
    try {
      Files.createDirectories(folder);
      try (Stream<Path> there = Files.list(folder)) {
        if (there.anyMatch(file -> !Names.ofFile(file).startsWith("."))) {
          throw TEXTS.refusal("start.occupied", folder);
        }
      }
      String name = new JsonPrimitive(Names.ofFile(folder)).toString();
      for (String file : STARTER) {
        try (InputStream in =
            Objects.requireNonNull(Workshop.class.getResourceAsStream("starter/" + file), file)) {
          String text = new String(in.readAllBytes(), UTF_8).replace("\"@NAME@\"", name);
          SafeFiles.write(folder.resolve(file), text.getBytes(UTF_8));
        }
      }
    } catch (IOException e) {
      throw TEXTS.refusal("start.unwritable", folder, SafeFiles.cause(e));
    }
  }

  private static Path folderOf(Path path) {
    Path folder = path.toAbsolutePath().getParent();
    return folder != null
            && Files.isRegularFile(path)
            && Names.ofFile(path).equalsIgnoreCase(ThemeReader.FILE)
        ? folder
        : path;
  }
}
