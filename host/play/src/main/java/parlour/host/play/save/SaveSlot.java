package parlour.host.play.save;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.host.base.text.UserFacingException;

/**
 * The folder of one mode of one game, or of its daily deals. It keeps every game ever played there,
 * and one of them is in progress. A game that could not be written yet counts as if it had been.
 */
public final class SaveSlot {
  private static final String ENDING = ".jsonl";
  private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");

  private final Path gameFolder;
  private final String name;
  private final SlotLocks locks;
  private final CurrentSaveFiles currentFiles;
  private final UnsavedJournals unsaved;

  SaveSlot(
      Path gameFolder,
      String name,
      SlotLocks locks,
      CurrentSaveFiles currentFiles,
      UnsavedJournals unsaved) {
    this.gameFolder = gameFolder;
    this.name = name;
    this.locks = locks;
    this.currentFiles = currentFiles;
    this.unsaved = unsaved;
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

  /** Whether there is a game with this id. */
  public boolean holds(String id) {
    return unsaved.find(file(id)).isPresent() || Files.exists(file(id));
  }

  /**
   * Reads a game without locking or changing it.
   *
   * @throws UnreadableSaveException if not even its start can be read, or it has a newer format
   */
  public ParsedJournal read(String id) {
    return unsaved
        .find(file(id))
        .map(journal -> ParsedJournal.unwritten(journal.copy()))
        .orElseGet(() -> ParsedJournal.of(file(id)));
  }

  /** Writes a game whole, and makes it the one in progress. The journal takes over the lock. */
  public Journal create(WriteLock lock, Save save) {
    Journal journal = new Journal(this, lock, save, unsaved);
    unsaved.find(file(save.header().id())).ifPresent(Journal::release);
    journal.writeWhole();
    makeCurrent(save.header().id());
    return journal;
  }

  /** Whether a game that was read under this id can go on in its own file. */
  public boolean isWhole(String id, ParsedJournal parsed) {
    return id.equals(parsed.save().header().id())
        && (parsed.badLine().isEmpty() || (parsed.endsThere() && LastLine.isUnfinished(file(id))));
  }

  /** Continues a game that {@link #isWhole}, as {@link #create} starts one. */
  public Journal reopen(WriteLock lock, ParsedJournal parsed) {
    if (!parsed.isFromFile()) {
      return create(lock, parsed.save());
    }
    Journal journal = new Journal(this, lock, parsed.save(), unsaved);
    journal.continueFile(parsed);
    makeCurrent(parsed.save().header().id());
    return journal;
  }

  /** The id of the game in progress. */
  public Optional<String> current() {
    return currentFiles
        .read(folder())
        .filter(this::holds)
        .or(() -> idsAfter("").stream().findFirst());
  }

  /** The games here whose first line can be read, newest first, reading as the stream is used. */
  public Stream<JournalHeader> headers() {
    return idsAfter("").stream().flatMap(id -> header(id).stream());
  }

  /** The newest game that replaced this one, which redoing New Game goes on to. */
  public Optional<String> successorOf(String id) {
    return idsAfter(id + ENDING).stream()
        .filter(other -> header(other).flatMap(JournalHeader::previous).equals(Optional.of(id)))
        .findFirst();
  }

  boolean isCurrentSaved() {
    return currentFiles.isSaved(folder()) && currentFiles.isSaved(gameFolder);
  }

  /** Keeps a name that was read from a file from leading to another folder. */
  static String requireId(String id) {
    if (!isId(id)) {
      throw new IllegalArgumentException("\"" + id + "\" is not an id");
    }
    return id;
  }

  static Stream<String> namesIn(Path folder) {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of);
  }

  static boolean isId(String id) {
    return ID.matcher(id).matches();
  }

  private void makeCurrent(String id) {
    currentFiles.write(folder(), id);
    currentFiles.write(gameFolder, name);
  }

  private Optional<JournalHeader> header(String id) {
    return unsaved.find(file(id)).map(Journal::header).or(() -> headerInFile(id));
  }

  private Optional<JournalHeader> headerInFile(String id) {
    try (BufferedReader lines = ParsedJournal.open(file(id))) {
      return Optional.of(ParsedJournal.header(file(id), lines));
    } catch (IOException | UnreadableSaveException unreadable) {
      return Optional.empty();
    }
  }

  /** The ids of the files whose names sort after this one, newest first. */
  private List<String> idsAfter(String earlier) {
    return Stream.concat(namesIn(folder()), unsaved.namesIn(folder()))
        .filter(file -> file.compareTo(earlier) > 0 && file.endsWith(ENDING))
        .map(file -> file.substring(0, file.length() - ENDING.length()))
        .filter(SaveSlot::isId)
        .distinct()
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private Path folder() {
    return gameFolder.resolve(name);
  }
}
