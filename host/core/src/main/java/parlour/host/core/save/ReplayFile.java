package parlour.host.core.save;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.profile.SafeFiles;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.TypedText;

/** A whole game in a file to pass around: a journal without its undone moves. */
public final class ReplayFile {
  /** How the name of a replay file ends. */
  public static final String ENDING = ".parlour";

  private static final Phrasebook TEXTS = Phrasebook.beside(ReplayFile.class);
  private static final int MOST_MEGABYTES = 64;

  private ReplayFile() {}

  /**
   * Writes a game as far as it has been played.
   *
   * @throws Refusal with the cause
   */
  public static void write(Save save, Path file) {
    Header own = save.header();
    Header shared = new Header(own.id(), own.deal(), own.started(), Optional.empty());
    try {
      SafeFiles.write(file, Journal.bytes(save.copyUpTo(save.step(), shared)));
    } catch (IOException e) {
      throw TEXTS.refusal("replay.unwritable", file, SafeFiles.cause(e));
    }
  }

  /**
   * Reads a replay, whatever mail or an editor did to its encoding and line ends.
   *
   * @throws Refusal with the cause
   */
  public static Save read(Path file) {
    try {
      if (Files.size(file) > MOST_MEGABYTES << 20) {
        throw TEXTS.refusal("replay.large", file, MOST_MEGABYTES);
      }
      String text = TypedText.decode(Files.readAllBytes(file)).replace("\u001a", "");
      Reading reading = Reading.of(file, new BufferedReader(new StringReader(text)));
      if (reading.badLine().isPresent()) {
        throw TEXTS.refusal("replay.damaged", file, reading.badLine().getAsInt());
      }
      return reading.save();
    } catch (IOException e) {
      throw TEXTS.refusal("save.unreadable", file, SafeFiles.cause(e));
    }
  }
}
