package parlour.host.play.save;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** A whole game in a file to pass around: a journal without its undone moves. */
public final class ReplayFile {
  /** How the name of a replay file ends. */
  public static final String ENDING = ".parlour";

  private static final MessageBundle TEXTS = MessageBundle.beside(ReplayFile.class);
  private static final int MAX_MEGABYTES = 64;

  private ReplayFile() {}

  /**
   * Writes a game as far as it has been played.
   *
   * @throws UserFacingException with the cause
   */
  public static void write(Save save, Path file) {
    JournalHeader own = save.header();
    JournalHeader shared = new JournalHeader(own.id(), own.deal(), own.started(), Optional.empty());
    try {
      SafeFiles.write(file, Journal.bytes(save.copyUpTo(save.step(), shared)));
    } catch (IOException e) {
      throw TEXTS.error("replay.unwritable", file, SafeFiles.cause(e));
    }
  }

  /**
   * Reads a replay, whatever mail or an editor did to its encoding and line ends.
   *
   * @throws UserFacingException with the cause
   */
  public static Save read(Path file) {
    try {
      if (Files.size(file) > MAX_MEGABYTES << 20) {
        throw TEXTS.error("replay.large", file, MAX_MEGABYTES);
      }
      String text = EncodingGuesser.decode(Files.readAllBytes(file)).replace("\u001a", "");
      ParsedJournal parsed = ParsedJournal.of(file, new BufferedReader(new StringReader(text)));
      if (parsed.badLine().isPresent()) {
        throw TEXTS.error("replay.damaged", file, parsed.badLine().getAsInt());
      }
      return parsed.save();
    } catch (IOException e) {
      throw TEXTS.error("save.unreadable", file, SafeFiles.cause(e));
    }
  }
}
