package parlour.host.core.catalogue.index;

import java.nio.file.Path;
import parlour.host.catalogue.index.IndexWriter;

/** The entry point that scripts written for 1.0 name in {@code java -cp}. */
public final class Indexer {
  private Indexer() {}

  /** Writes the index of the folder that is the one argument. */
  public static void main(String[] arguments) {
    IndexWriter.write(Path.of(arguments[0]), System.err::println);
  }
}
