package parlour.host.authoring.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import parlour.host.art.Theme;
import parlour.host.art.design.ThemeFiles;
import parlour.host.art.read.ThemeReader;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;

/**
 * What the files in the product's and the profile's plug-ins folders hold. It reads the files
 * themselves, since themes are packed on the loader's thread, which must not wait for itself.
 */
public record InstalledBundles(Profile profile) {
  /** The start of a theme's symbolic name. */
  public static final String THEME_PREFIX = "parlour.theme.";

  /** The manifest header that tells which folder or archive a theme was made from. */
  public static final String ORIGIN = "Parlour-Origin";

  private static final Pattern ART = Pattern.compile("(.*/)art/([a-z0-9-]+)\\.(svg|png)");

  /**
   * A theme's file.
   *
   * @param origin its {@link #ORIGIN}, or the empty string if it has none
   */
  public record InstalledTheme(
      Path file, String id, String version, String origin, boolean shipped) {}

  /** The names of the games' art, by the folder of each game's component in its bundle. */
  public Map<String, Set<String>> artNames() {
    Map<String, Set<String>> names = new TreeMap<>();
    for (Path file : files()) {
      try (ZipFile jar = new ZipFile(file.toFile())) {
        if (jar.stream().anyMatch(entry -> entry.getName().endsWith(".class"))) {
          jar.stream()
              .map(entry -> ART.matcher(entry.getName()))
              .filter(Matcher::matches)
              .forEach(
                  art ->
                      names
                          .computeIfAbsent(art.group(1), folder -> new TreeSet<>())
                          .add(art.group(2)));
        }
      } catch (IOException | IllegalArgumentException notJar) {
        // The loader reports what is wrong with it.
      }
    }
    return names;
  }

  /** The names of a game's art, sorted. */
  public Set<String> artNames(Game game) {
    return artNames()
        .getOrDefault(game.description().resourceFolder().replaceFirst("^/", ""), Set.of());
  }

  /** The themes: jars by their manifests, and folders and archives by their names. */
  public List<InstalledTheme> themes() {
    List<InstalledTheme> themes = new ArrayList<>();
    for (Path file : files()) {
      String name = SourceNames.ofFile(file);
      if (Files.isDirectory(file) || SourceNames.extension(name).equals("zip")) {
        themes.add(
            new InstalledTheme(
                file,
                SourceNames.id(Files.isDirectory(file) ? name : SourceNames.stem(name)),
                "0",
                originOf(file),
                false));
      } else {
        themeIn(file).ifPresent(themes::add);
      }
    }
    return themes;
  }

  /** An installed theme's colours and roles, without its files or the themes that it builds on. */
  public Optional<Theme> describe(String id) {
    return themes().stream()
        .filter(theme -> theme.id().equals(id))
        .reduce((shipped, own) -> own)
        .flatMap(
            theme -> {
              try (ThemeSource source = ThemeSource.open(theme.file())) {
                byte[] json =
                    source.hasThemeJson() ? source.read(ThemeReader.FILE) : "{}".getBytes(UTF_8);
                ThemeFiles files =
                    path -> Optional.of(json).filter(only -> path.equals(ThemeReader.FILE));
                return Optional.of(
                    ThemeReader.read(
                            id, "", List.of(ThemeReader.FILE), files, parent -> Optional.empty())
                        .theme());
              } catch (UserFacingException broken) {
                return Optional.empty();
              }
            });
  }

  /** Tells one folder or archive from others, without giving its path away. */
  public static String originOf(Path source) {
    return UUID.nameUUIDFromBytes(source.toAbsolutePath().normalize().toString().getBytes(UTF_8))
        .toString();
  }

  private Optional<InstalledTheme> themeIn(Path file) {
    try (JarFile jar = new JarFile(file.toFile(), false)) {
      Attributes headers =
          Objects.requireNonNullElse(jar.getManifest(), new Manifest()).getMainAttributes();
      Function<String, String> header =
          name -> Objects.requireNonNullElse(headers.getValue(name), "").split(";", 2)[0].strip();
      return Optional.of(header.apply("Bundle-SymbolicName"))
          .filter(name -> name.startsWith(THEME_PREFIX))
          .map(
              name ->
                  new InstalledTheme(
                      file,
                      name.substring(THEME_PREFIX.length()),
                      header.apply("Bundle-Version"),
                      header.apply(ORIGIN),
                      !profile.plugins().equals(file.getParent())));
    } catch (IOException notJar) {
      return Optional.empty();
    }
  }

  private List<Path> files() {
    List<Path> files = new ArrayList<>();
    for (Path folder : List.of(profile.product().resolve("plugins"), profile.plugins())) {
      try (Stream<Path> listed = Files.list(folder)) {
        listed
            .filter(file -> Files.isDirectory(file) || Files.isRegularFile(file))
            .sorted()
            .forEach(files::add);
      } catch (IOException absent) {
        // Then it holds nothing.
      }
    }
    return files;
  }
}
