package parlour.host.plugins.blame;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.Profile;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Witness;

/** Keeps this process's {@link Run} on disk, locked for as long as the process lives. */
public final class BlackBox implements AutoCloseable {
  private final Path folder;
  private final Thread hook = new Thread(this::end, "plug-ins black box");
  private final Deque<Integer> freeSlots = new ArrayDeque<>();
  private final Deque<Aboard> aboard = new ArrayDeque<>();
  private @Nullable FileChannel file;
  private @Nullable Run run;

  public BlackBox(Profile profile) {
    this.folder = Run.folderIn(profile);
    IntStream.range(0, Run.SLOTS).forEach(freeSlots::add);
  }

  /** Starts to follow a revision; {@code armed} is as in {@link BundleMetadata#armed()}. */
  public synchronized Witness follow(StoredJar jar, boolean armed) {
    if (run == null) {
      run = open();
    }
    if (freeSlots.isEmpty()) {
      return Witness.NONE;
    }
    int slot = freeSlots.remove();
    Trace trace = Trace.begin(run.slot(slot), jar.sha256(), armed);
    aboard.addFirst(new Aboard(jar.copy(), slot, trace));
    return trace;
  }

  /** Frees the slot of a revision whose code will not run again. */
  public synchronized void forget(Witness witness) {
    aboard.stream()
        .filter(each -> each.trace().equals(witness))
        .forEach(each -> freeSlots.add(each.slot()));
    aboard.removeIf(each -> each.trace().equals(witness));
  }

  @Override
  public synchronized void close() {
    end();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
      if (file != null) {
        file.close();
      }
    } catch (IllegalStateException | IOException e) {
      // The process is already ending, which lets go of both.
    }
  }

  private Run open() {
    String name =
        System.currentTimeMillis() + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    try {
      Files.createDirectories(folder);
      FileChannel opened =
          FileChannel.open(
              folder.resolve(name + ".run"),
              StandardOpenOption.CREATE_NEW,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE);
      file = opened;
      // Locked before it has a heading, so that no inquest takes it for a dead run's. Written in
      // full before it is mapped, so that a full disk fails here and not in the middle of a move.
      opened.lock();
      for (ByteBuffer rest = Run.blank().bytes(); rest.hasRemaining(); ) {
        opened.write(rest);
      }
      Run mapped = new Run(opened.map(FileChannel.MapMode.READ_WRITE, 0, Run.BYTES));
      Runtime.getRuntime().addShutdownHook(hook);
      return mapped;
    } catch (IOException | IllegalStateException unwritableOrEnding) {
      return Run.blank();
    }
  }

  private synchronized void end() {
    if (run == null || run.hasEnded()) {
      return;
    }
    run.end();
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      boolean belowExit = false;
      for (StackTraceElement frame : stack) {
        String type = frame.getClassName();
        if (belowExit && frame.getModuleName() == null && accuseOwnerOf(type)) {
          break;
        }
        belowExit |= type.equals("java.lang.Runtime") && frame.getMethodName().equals("exit");
      }
    }
  }

  /** During an update two revisions have the same classes; the one in a call, or else the newer. */
  private boolean accuseOwnerOf(String type) {
    Trace accused = null;
    for (Aboard each : aboard) {
      boolean likelier = accused == null || (each.trace().isBusy() && !accused.isBusy());
      if (likelier && holds(each.jar(), type)) {
        accused = each.trace();
      }
    }
    if (accused != null) {
      accused.exited();
    }
    return accused != null;
  }

  private static boolean holds(Path jar, String type) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.getEntry(type.replace('.', '/') + ".class") != null;
    } catch (IOException e) {
      return false;
    }
  }

  private record Aboard(Path jar, int slot, Trace trace) {}
}
