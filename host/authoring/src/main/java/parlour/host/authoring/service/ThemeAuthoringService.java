package parlour.host.authoring.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.art.Theme;
import parlour.host.art.ThemeFinding;
import parlour.host.art.Themes;
import parlour.host.art.paint.ImageFileCache;
import parlour.host.art.read.ParsedTheme;
import parlour.host.art.read.ThemeReader;
import parlour.host.authoring.ThemeAuthoring;
import parlour.host.authoring.check.GameNameChecker;
import parlour.host.authoring.check.ThemeChecker;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.make.PictureFolderImporter;
import parlour.host.authoring.make.ThemeImporter;
import parlour.host.authoring.source.InstalledBundles;
import parlour.host.authoring.source.SourceNames;
import parlour.host.authoring.source.ThemeSource;
import parlour.host.base.profile.Profile;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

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

  private final InstalledBundles installed;
  private final Function<String, Optional<Theme>> parents;
  private final Supplier<List<Game>> games;

  @Activate
  public ThemeAuthoringService(
      @Reference Profile profile,
      @Reference Themes themes,
      @Reference Games games,
      @Reference Plugins plugins) {
    this(
        profile,
        id -> {
          List<Plugin> unused = plugins.refresh();
          return themes.find(id);
        },
        () -> {
          List<Plugin> unused = plugins.refresh();
          return games.all();
        });
  }

  ThemeAuthoringService(
      Profile profile, Function<String, Optional<Theme>> parents, Supplier<List<Game>> games) {
    this.installed = new InstalledBundles(profile);
    this.parents = parents;
    this.games = games;
  }

  @Override
  public boolean holdsTheme(Path path) {
    try (ThemeSource source = ThemeSource.open(folderOf(path))) {
      List<String> paths = source.paths();
      boolean code = paths.stream().anyMatch(file -> file.matches("(?s).*\\.(class|java|jar)"));
      return source.hasThemeJson()
          || !source.kdeThemes().isEmpty()
          || (!code
              && paths.stream().anyMatch(file -> PictureFolderImporter.isPicture(source, file)));
    } catch (UserFacingException unreadable) {
      // Only a check can say what is wrong with it, and a zip is never a game.
      return SourceNames.ofFile(path).matches("(?is).*\\.zip") || ThemeSource.isKdeDownload(path);
    }
  }

  @Override
  public List<ThemeFinding> check(Path path) {
    try (ThemeSource source = ThemeSource.open(folderOf(path))) {
      if (!source.hasThemeJson()) {
        ThemeDraft draft = new ThemeImporter(installed).importFrom(source);
        List<ThemeFinding> findings = new ArrayList<>(draft.notes());
        for (ThemeFinding finding : ThemeEditorService.check(draft, new ImageFileCache())) {
          findings.add(
              new ThemeFinding(draft.files().origin(finding.file()), "", finding.advice()));
        }
        return findings;
      }
      ParsedTheme parsed = source.readTheme(parents);
      List<ThemeFinding> findings =
          new ArrayList<>(new ThemeChecker(parsed, new ImageFileCache()).check());
      Map<String, Set<String>> artByGame = new HashMap<>();
      games.get().forEach(game -> artByGame.put(game.id(), installed.artNames(game)));
      findings.addAll(new GameNameChecker(artByGame).check(parsed.theme().design()));
      findings.addAll(ThemeImporter.unusedFiles(source, parsed));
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
      throw TEXTS.error("unwritable", folder, SafeFiles.cause(e));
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
