package parlour.api;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Turns a player's file into levels. The host installs the file as a pack, shows its levels on a
 * map, and keeps their records. All functions are pure, like an {@link Engine}'s.
 *
 * <pre>{@code
 * public String mode() { return "levels"; }
 * public List<String> extensions() { return List.of("xsb", "txt"); }
 * public Outcome<Pack> read(String text) { return Outcome.of(Pack.of(boardsIn(text))); }
 * public Outcome<Room> deal(String level, Setup setup, Dice dice) { return Room.parse(level); }
 * }</pre>
 *
 * @param <S> the game's state
 */
@ConsumerType
public interface PackReader<S> {
  /** The id of the mode that packs are played in. Called once, when the game is loaded. */
  String mode();

  /** The file types, in lower case and with no dot. Called once, when the game is loaded. */
  List<String> extensions();

  /**
   * Splits a file into levels, or refuses one that is not for this game at all. Other games may
   * read the same file type, and the host offers the file to each.
   *
   * <p>A file may hold thousands of levels, so check each for what is quick to see and solve none.
   * Keep a bad one in its place, {@linkplain PackLevel#withProblem with its problem}.
   *
   * @param text the file, decoded, with {@code \n} for every line ending
   */
  Outcome<Pack> read(String text);

  /**
   * Starts a game of one level, as {@link Engine#deal} does, or refuses it. Saves and replays hold
   * the level's text, so the same text and dice must deal the same game for ever.
   *
   * @param level a {@link PackLevel#text()}, or any text at all from a damaged replay
   * @param setup of {@link #mode()}; a level number in it is always 1, since a level may move
   */
  Outcome<S> deal(String level, Setup setup, Dice dice);
}
