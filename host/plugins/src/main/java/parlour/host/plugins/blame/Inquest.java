package parlour.host.plugins.blame;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.plugins.store.TempFiles;
import parlour.host.runtime.GameCall;

/**
 * Reads the runs that are over, and disables a revision that ended them.
 *
 * <p>One that called {@code System.exit} is disabled at once. A sudden death counts against one
 * only in a {@linkplain Trace#suspectCall() suspect call}, and it takes two in a row. A run that
 * gets through that kind of call in between clears the count; one that never makes it, as {@code
 * parlour list} never plays, does not.
 */
public final class Inquest {
  private static final MessageBundle TEXTS = MessageBundle.beside(Inquest.class);

  /**
   * A deadly game dies again soon after it is resumed, or at the very same point. One that got
   * through this many calls, and another number than last time, was killed while it was busy.
   */
  private static final int BUSY = 200;

  private Inquest() {}

  /** Holds the inquest, and gives the hashes of the revisions that it disabled. */
  public static Set<String> hold(Profile profile, PluginRegistryFile pluginRegistryFile) {
    Map<Path, Run> over = new TreeMap<>();
    for (Path file : TempFiles.filesIn(Run.folderIn(profile))) {
      readIfOver(file).ifPresent(run -> over.put(file, run));
    }
    Set<String> blamed = new TreeSet<>();
    if (over.values().stream().anyMatch(run -> matters(run, pluginRegistryFile.read()))) {
      // Whoever deletes a run's file judges it, so two starts at once cannot count it twice.
      pluginRegistryFile.change(
          registry ->
              over.forEach(
                  (file, run) -> {
                    if (TempFiles.delete(file)) {
                      blamed.addAll(judge(run, registry));
                    }
                  }));
    } else {
      over.keySet().forEach(TempFiles::delete);
    }
    return blamed;
  }

  static List<String> judge(Run run, PluginRegistry registry) {
    List<String> blamed = new ArrayList<>();
    for (Trace trace : run.traces()) {
      Optional<GameCall> suspect = run.hasEnded() ? Optional.empty() : trace.suspectCall();
      PluginRegistry.Revision revision = registry.revision(trace.sha256());
      if (trace.hasExited() || (suspect.isPresent() && isRepeat(trace, revision))) {
        Message reason = TEXTS.message(trace.hasExited() ? "exited" : "died-twice");
        revision = registry.editRevision(trace.sha256());
        revision.verdict =
            new RecordedFailure(RecordedFailure.Cause.DEADLY, reason, "").withUntold(true);
        note(revision, null, null);
        blamed.add(trace.sha256());
      } else if (suspect.isPresent()) {
        note(registry.editRevision(trace.sha256()), suspect.get().name(), trace.returns());
      } else if (gotThrough(trace, revision)) {
        note(revision, null, null);
      }
    }
    return blamed;
  }

  private static boolean matters(Run run, PluginRegistry registry) {
    return run.traces().stream()
        .anyMatch(
            trace ->
                trace.hasExited()
                    || trace.suspectCall().isPresent()
                    || registry.revision(trace.sha256()).diedIn != null);
  }

  private static boolean isRepeat(Trace trace, PluginRegistry.Revision revision) {
    return revision.diedAfter != null
        && (trace.returns() < BUSY || trace.returns() == revision.diedAfter);
  }

  private static boolean gotThrough(Trace trace, PluginRegistry.Revision revision) {
    return Trace.CALLS.stream()
        .anyMatch(call -> call.name().equals(revision.diedIn) && trace.hasReturnedFrom(call));
  }

  private static void note(
      PluginRegistry.Revision revision, @Nullable String call, @Nullable Integer after) {
    revision.diedIn = call;
    revision.diedAfter = after;
  }

  private static Optional<Run> readIfOver(Path file) {
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      boolean justBegun =
          channel.size() == 0 && System.currentTimeMillis() - file.toFile().lastModified() < 60_000;
      if (justBegun || channel.tryLock() == null) {
        return Optional.empty();
      }
      ByteBuffer bytes = ByteBuffer.allocate(Run.BYTES);
      while (channel.read(bytes) > 0) {
        // Until it is full, or the file ends.
      }
      Run run = new Run(bytes.flip());
      return Optional.of(run.isWellFormed() ? run : Run.blank());
    } catch (IOException | OverlappingFileLockException aliveOrUnreadable) {
      return Optional.empty();
    }
  }
}
