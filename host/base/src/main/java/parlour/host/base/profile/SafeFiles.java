package parlour.host.base.profile;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** Writes files so that a crash leaves the old content or the new, and explains failures. */
public final class SafeFiles {
  private static final MessageBundle TEXTS = MessageBundle.beside(SafeFiles.class);

  private SafeFiles() {}

  /** Replaces a file in one step, making its folder if need be. */
  public static void write(Path file, byte[] content) throws IOException {
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft =
        folder.resolve("." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    try {
      try (FileChannel out = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
          out.write(rest);
        }
        out.force(false);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Says why reading or writing failed, as a clause such as "the disk is full". */
  public static Message cause(IOException failure) {
    String said = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    if (failure instanceof AccessDeniedException || said.contains("Read-only")) {
      return TEXTS.message("cause.denied", fileOf(failure, said));
    } else if (failure instanceof NoSuchFileException) {
      return TEXTS.message("cause.missing", fileOf(failure, said));
    } else if (failure instanceof FileAlreadyExistsException) {
      return TEXTS.message("cause.in-the-way", fileOf(failure, said));
    } else if (said.contains("No space") || said.contains("not enough space")) {
      return TEXTS.message("cause.full");
    }
    return Message.plain(said);
  }

  private static String fileOf(IOException failure, String otherwise) {
    return failure instanceof FileSystemException known && known.getFile() != null
        ? known.getFile()
        : otherwise;
  }
}
