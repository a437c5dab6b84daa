package parlour.host.authoring.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file in a folder or an archive, which is opened only when it is needed. */
record SourceFile(long size, StreamOpener opener) {
  /** Opens the file's content. */
  interface StreamOpener {
    InputStream open() throws IOException;
  }

  static SourceFile of(Path file) throws IOException {
    return new SourceFile(Files.size(file), () -> Files.newInputStream(file));
  }
}
