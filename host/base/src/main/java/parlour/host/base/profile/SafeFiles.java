package parlour.host.base.profile;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/** Writes files so that a crash leaves the old content or the new, and explains failures. */
public final class SafeFiles {
  private static final MessageBundle TEXTS = MessageBundle.beside(SafeFiles.class);
  private static final boolean IS_WINDOWS = File.separatorChar == '\\';
  private static final int MAX_RENAME_ATTEMPTS = 20;
  private static final int MAX_LINKS = 40;

  private SafeFiles() {}

  /**
   * Replaces a file whole or not at all, and durably, making its folder if need be. A symbolic link
   * stays, and its target is replaced. A device or a pipe, which has no old content, is written to.
   */
  public static void write(Path file, byte[] content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      Files.write(file, content);
      return;
    }
    Path target = followLinks(file);
    createFolders(folderOf(target));
    Path draft =
        Files.createFile(
            target.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp"));
    try {
      // A stream, since an interrupt would close a channel halfway.
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        copyPermissions(target, draft);
        out.write(content);
        out.getFD().sync();
      }
      replace(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Renames a finished, synced file over another on the same disk, durably. */
  public static void replace(Path draft, Path target) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        Files.move(draft, target, ATOMIC_MOVE);
        syncFolder(folderOf(target));
        return;
      } catch (FileSystemException e) {
        // Windows refuses for as long as a reader or a virus scanner has either file open.
        if (!IS_WINDOWS || e instanceof NoSuchFileException || attempt == MAX_RENAME_ATTEMPTS) {
          throw e;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10L * attempt));
      }
    }
  }

  /** Makes a folder and its missing parents, durably. */
  public static void createFolders(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Path target = followLinks(folder);
      createFolders(folderOf(target));
      Files.createDirectories(target);
      syncFolder(folderOf(target));
    }
  }

  /** Makes the creation, renaming or removal of a folder's files survive a power cut. */
  public static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows and some network file systems cannot sync a folder. The change itself is made.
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
    } else if (said.contains("File too large")) {
      return TEXTS.message("cause.size-limit");
    }
    return Message.plain(said);
  }

  /** Unlike {@link Path#toRealPath}, this follows a link whose target does not exist yet. */
  private static Path followLinks(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(file.toString(), null, "Too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void copyPermissions(Path from, Path to) {
    try {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    } catch (IOException | UnsupportedOperationException none) {
      // There is no old file, or its file system has no such permissions.
    }
  }

  private static Path folderOf(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null) {
      throw new NoSuchFileException(file.toString());
    }
    return folder;
  }

  private static String fileOf(IOException failure, String otherwise) {
    return failure instanceof FileSystemException known && known.getFile() != null
        ? known.getFile()
        : otherwise;
  }
}
