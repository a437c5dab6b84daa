package parlour.host.runtime.process;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.logging.Logger;
import java.util.stream.Stream;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.wire.Request;

/**
 * Java's class-data archive for the games' processes, which halves their start. It is made when it
 * is first needed, by a process that plays one of Parlour's own games: an archive holds code, so no
 * outside game may have a hand in it. Safe for any thread.
 */
final class WorkerClassArchive {
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  private final WorkerCommand command;
  private final Optional<Path> folder;
  private final Path catalogue;
  private final Set<Isolation> tried = EnumSet.noneOf(Isolation.class);

  /** {@code folder} belongs to one build of Parlour on one Java; with none there is no archive. */
  WorkerClassArchive(WorkerCommand command, Optional<Path> folder, Path catalogue) {
    this.command = command;
    this.folder = folder;
    this.catalogue = catalogue;
  }

  /** The archive, if one can be had. A sandbox has its own, since its class path differs. */
  synchronized Optional<Path> fileFor(Isolation isolation) {
    return folder
        .map(each -> each.resolve("game-" + isolation.word() + ".jsa"))
        .filter(file -> isWhole(file) || (tried.add(isolation) && create(file, isolation)));
  }

  private boolean create(Path file, Isolation isolation) {
    Path draft = Path.of(file + "-" + ProcessHandle.current().pid(), "draft.jsa");
    try {
      Files.createDirectories(draft.resolveSibling(""));
      playAndExit(ownGame(), isolation, draft);
      SafeFiles.write(file, Files.readAllBytes(draft));
      SafeFiles.write(stampOf(file), stamp(file).getBytes(StandardCharsets.UTF_8));
      return true;
    } catch (IOException | UserFacingException e) {
      Logger.getLogger("parlour").fine("Games start with no class archive: " + e.getMessage());
      return false;
    } finally {
      draft.toFile().delete();
      draft.resolveSibling("").toFile().delete();
    }
  }

  /** The first game of the shipped catalogue, whose other jars are themes and have no component. */
  private GameBuild ownGame() throws IOException {
    try (Stream<Path> files = Files.list(catalogue)) {
      for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
        try (JarFile file = new JarFile(jar.toFile())) {
          if (file.getManifest().getMainAttributes().getValue("Service-Component") != null) {
            return new GameBuild("", "", "", jar, List.of());
          }
        }
      }
    }
    throw new IOException("the catalogue has no game");
  }

  private void playAndExit(GameBuild game, Isolation isolation, Path draft) throws IOException {
    WorkerCommand.Purpose purpose = WorkerCommand.Purpose.ARCHIVE;
    WorkerProcess process =
        new WorkerProcess(
            command.build(game, isolation, purpose, Optional.of(draft)),
            "",
            purpose.heapMegabytes,
            TIMEOUT);
    try {
      call(process, new Request.Ping());
      var description =
          call(
              process,
              new Request.Load("", "", "", WorkerCommand.visibleJars(game, isolation), TIMEOUT));
      Request.StepReply dealt =
          call(
              process,
              new Request.Deal(DealSpec.of(description.info().featuredMode().windowDefaults(), 1)));
      call(process, new Request.Play(dealt.state().id(), dealt.board().moves().get(0), true));
      call(process, new Request.Sample());
      if (!process.exitNormally(TIMEOUT)) {
        throw new IOException("Java did not write it");
      }
    } finally {
      process.stop();
    }
  }

  private static <R> R call(WorkerProcess process, Request<R> request) {
    return process.call(request, GameCall.PLAY, Duration.ZERO, MessageBundle.EMPTY);
  }

  /**
   * Java crashes on a damaged archive, so one that has changed since it was written is not used.
   */
  private static boolean isWhole(Path file) {
    try {
      return Files.readString(stampOf(file)).equals(stamp(file));
    } catch (IOException none) {
      return false;
    }
  }

  private static Path stampOf(Path archive) {
    return Path.of(archive + ".whole");
  }

  private static String stamp(Path archive) {
    File file = archive.toFile();
    return "1 " + file.length() + " " + file.lastModified();
  }
}
