package parlour.host.plugins.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.jar.ManifestHeaders;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.store.DescriptionCache;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.LevelPack;
import parlour.host.runtime.RefusedByGameException;
import parlour.host.runtime.wire.WireFormat;

/** Has games read packs, and finds the game that a pack is for. Safe for any thread. */
final class PackLoader {
  private static final MessageBundle TEXTS = MessageBundle.beside(PackLoader.class);

  private static final int MAX_LEVEL_LENGTH = 65_536;

  private final DescriptionCache cache;
  private final ProcessGameLoader processes;

  PackLoader(DescriptionCache cache, ProcessGameLoader processes) {
    this.cache = cache;
    this.processes = processes;
  }

  /** The pack as its one game read it before; empty if that is not stored. */
  Optional<LoadedRevision> restore(Activation activation, List<Game> readers) {
    try {
      return readers.size() != 1
          ? Optional.empty()
          : cache
              .get(activation.jar().sha256(), activation.key().dependencies())
              .map(
                  stored ->
                      loaded(
                          activation,
                          new Reading(
                              readers.get(0),
                              (Pack)
                                  new WireFormat().read(new String(stored, UTF_8), Pack.class))));
    } catch (RuntimeException damaged) {
      return Optional.empty();
    }
  }

  /**
   * Has each of {@code readers} read the pack, and gives it to the one that finds the most levels.
   *
   * @throws MissingGameException if it is for a game that is not installed
   */
  LoadedRevision load(Activation activation, List<Game> readers) {
    try {
      Reading reading = read(PackFile.fromJar(activation.jar().copy()), readers);
      cache.put(
          activation.jar().sha256(),
          List.of(reading.game().fingerprint()),
          new WireFormat().write(reading.pack(), Pack.class).getBytes(UTF_8));
      return loaded(activation, reading);
    } catch (IOException e) {
      throw TEXTS.error("file.unreadable", SafeFiles.cause(e));
    }
  }

  /** The same for a file that is not installed. */
  LevelPack readStandalone(Path source, List<Game> games, Optional<Game> named) {
    try {
      if (!Files.exists(source)) {
        throw new NoSuchFileException(source.toString());
      } else if (!PackFile.mayBePack(source)) {
        throw TEXTS.error("pack.no-pack");
      }
      PackFile file = PackFile.read(source);
      List<Game> readers =
          named
              .map(List::of)
              .orElseGet(() -> games.stream().filter(game -> readsType(game, file)).toList());
      return levelPack(file.metadata().info(""), read(file, readers));
    } catch (IOException e) {
      throw TEXTS.error("file.unreadable", SafeFiles.cause(e));
    }
  }

  private Reading read(PackFile file, List<Game> readers) {
    String text = file.text();
    List<Message> refusals = new ArrayList<>();
    Optional<Reading> best = bestOf(readers, text, refusals);
    if (best.isPresent()) {
      return best.get();
    }
    List<String> asked = readers.stream().map(Game::id).toList();
    List<Game> offered =
        processes.catalogueIds().stream()
            .filter(id -> !asked.contains(id))
            .flatMap(id -> processes.fromCatalogue(id, "").stream())
            .filter(game -> readsType(game, file))
            .toList();
    try {
      bestOf(offered, text, refusals)
          .ifPresent(
              reading -> {
                throw new MissingGameException(
                    TEXTS.message("pack.missing-game", reading.game().name(), reading.game().id()),
                    reading.game().id());
              });
    } finally {
      offered.forEach(Game::close);
    }
    if (refusals.isEmpty()) {
      throw new MissingGameException(
          TEXTS.message("pack.no-reader", PackFile.extensionOf(file.name())), null);
    }
    throw new GameFaultException(
        refusals.stream().reduce((a, b) -> TEXTS.message("and", a, b)).orElseThrow(), "");
  }

  private static Optional<Reading> bestOf(List<Game> games, String text, List<Message> refusals) {
    List<Reading> readings = new ArrayList<>();
    for (Game game : games) {
      try {
        readings.add(readWith(game, text));
      } catch (RefusedByGameException | GameFaultException refused) {
        refusals.add(TEXTS.message("pack.refused", game.name(), refused.reason()));
      }
    }
    return readings.stream().max(Comparator.comparingInt(Reading::playable));
  }

  private static Reading readWith(Game game, String text) {
    if (game.description().packFormat().isEmpty()) {
      throw new GameFaultException(TEXTS.message("pack.unsupported"), "");
    }
    Reading reading = new Reading(game, printable(game.runtime().readPack(text)));
    if (reading.pack().levels().size() > Pack.MAX_LEVELS) {
      throw new GameFaultException(TEXTS.message("pack.crowded", Pack.MAX_LEVELS), "");
    } else if (reading.pack().levels().stream()
        .anyMatch(level -> level.text().length() > MAX_LEVEL_LENGTH)) {
      throw new GameFaultException(TEXTS.message("pack.long-level", MAX_LEVEL_LENGTH), "");
    } else if (reading.playable() == 0) {
      throw new GameFaultException(
          reading.problems().findFirst().orElse(TEXTS.message("pack.empty")), "");
    }
    return reading;
  }

  /** With titles and authors that fit on a line, and no text for a level that is never dealt. */
  private static Pack printable(Pack pack) {
    List<PackLevel> levels = new ArrayList<>();
    for (PackLevel level : pack.levels()) {
      levels.add(
          new PackLevel(
              level.problem().isEmpty() ? level.text() : "",
              level.line(),
              oneLine(level.title()),
              oneLine(level.author()),
              level.problem()));
    }
    return new Pack(levels, oneLine(pack.title()), oneLine(pack.author()));
  }

  private static String oneLine(String text) {
    return ManifestHeaders.oneLine(text).strip();
  }

  private static boolean readsType(Game game, PackFile file) {
    return game.description()
        .packFormat()
        .filter(format -> format.extensions().contains(PackFile.extensionOf(file.name())))
        .isPresent();
  }

  private static LoadedRevision loaded(Activation activation, Reading reading) {
    PluginInfo info = activation.jar().info();
    LevelPack levels = levelPack(info, reading);
    PackStatus status =
        new PackStatus(Optional.of(levels.game()), reading.playable(), reading.problems().toList());
    // From now on it depends on that game alone.
    List<StoredJar> owner =
        activation.dependencies().stream()
            .filter(jar -> jar.sha256().equals(reading.game().fingerprint()))
            .toList();
    return new LoadedRevision.OfPack(
        activation,
        info.named(info.id(), Message.plain(levels.name())),
        levels,
        status,
        StoredJar.hashesOf(owner));
  }

  private static LevelPack levelPack(PluginInfo file, Reading reading) {
    String title = reading.pack().title();
    return new LevelPack(
        file.id(),
        reading.game().id(),
        title.isEmpty() ? file.name().toString() : title,
        reading.pack());
  }

  /** What one game found in a file. */
  private record Reading(Game game, Pack pack) {
    int playable() {
      return (int) pack.levels().stream().filter(level -> level.problem().isEmpty()).count();
    }

    Stream<Message> problems() {
      return IntStream.range(0, pack.levels().size())
          .boxed()
          .flatMap(
              i ->
                  pack.levels().get(i).problem().stream()
                      .map(
                          problem ->
                              TEXTS.message(
                                  "pack.bad-level",
                                  Integer.toString(i + 1),
                                  Integer.toString(pack.levels().get(i).line()),
                                  game.texts().message(problem))));
    }
  }

  /** No installed game reads a pack. */
  static final class MissingGameException extends UserFacingException {
    private static final long serialVersionUID = 1;

    private final @Nullable String game;

    MissingGameException(Message reason, @Nullable String game) {
      super(reason);
      this.game = game;
    }

    /** The id of the game in the shipped catalogue that does. */
    Optional<String> game() {
      return Optional.ofNullable(game);
    }
  }
}
