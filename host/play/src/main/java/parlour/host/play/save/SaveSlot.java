package parlour.host.play.save;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.host.base.text.UserFacingException;

/**
 * The folder of one mode of one game, or of its daily deals. It keeps every game ever played there,
 * and one of them is in progress.
 */
public final class SaveSlot {
  private static final String ENDING = ".jsonl";

  private final Path gameFolder;
  private final String name;
  private final SlotLocks locks;

  SaveSlot(Path gameFolder, String name, SlotLocks locks) {
    this.gameFolder = gameFolder;
    this.name = name;
    this.locks = locks;
  }

  /** The right to write in a slot, which one process has at a time. */
  public interface WriteLock extends AutoCloseable {
    /** Makes sure of the right, which a read-only or full disk may have kept from us so far. */
    void require() throws IOException;

    @Override
    void close();
  }

  /**
   * Takes the right to write here.
   *
   * @throws UserFacingException if another process has it
   */
  public WriteLock lock() {
    return locks.acquire(folder().resolve("lock"));
  }

  /** The journal of a playthrough. */
  public Path file(String id) {
    return folder().resolve(requireId(id) + ENDING);
  }

  /** The id of the game in progress. */
  public Optional<String> current() {
    return new CurrentSaveFile(folder())
        .read()
        .filter(id -> Files.exists(file(id)))
        .or(() -> ids().stream().findFirst());
  }

  /** The games here whose first line can be read, newest first, reading as the stream is used. */
  public Stream<JournalHeader> headers() {
    return ids().stream().flatMap(id -> header(id).stream());
  }

  /** The newest game that replaced this one, which redoing New Game goes on to. */
  public Optional<String> successorOf(String id) {
    return ids().stream()
        .takeWhile(other -> other.compareTo(id) > 0)
        .filter(other -> header(other).flatMap(JournalHeader::previous).equals(Optional.of(id)))
        .findFirst();
  }

  void makeCurrent(String id) throws IOException {
    new CurrentSaveFile(folder()).write(id);
    new CurrentSaveFile(gameFolder).write(name);
  }

  /** Keeps a name that was read from a file from leading to another folder. */
  static String requireId(String id) {
    if (!isId(id)) {
      throw new IllegalArgumentException("\"" + id + "\" is not an id");
    }
    return id;
  }

  static List<String> namesIn(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .map(child -> String.valueOf(child.getFileName()))
          .sorted(Comparator.reverseOrder())
          .toList();
    } catch (IOException absent) {
      return List.of();
    }
  }

  static boolean isId(String id) {
    return id.matches("[\\w-]{1,64}");
  }

  private Optional<JournalHeader> header(String id) {
    try (BufferedReader lines = ParsedJournal.open(file(id))) {
      return Optional.of(ParsedJournal.header(file(id), lines));
    } catch (IOException | UnreadableSaveException unreadable) {
      return Optional.empty();
    }
  }

  private List<String> ids() {
    return namesIn(folder()).stream()
        .filter(file -> file.endsWith(ENDING))
        .map(file -> file.substring(0, file.length() - ENDING.length()))
        .filter(SaveSlot::isId)
        .toList();
  }

  private Path folder() {
    return gameFolder.resolve(name);
  }
}
