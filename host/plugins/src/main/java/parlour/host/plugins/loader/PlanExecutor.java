package parlour.host.plugins.loader;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.plan.InactiveReason;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameUpdateHandler;

/**
 * Brings what is running in line with the plan. Its state is confined to the plug-in thread, but
 * every step that calls a game runs on a thread of its own, so a slow game delays only its own
 * family.
 *
 * <p>An update is a transaction: load beside the old revision, try it, move the open games over,
 * unload the old. If a step fails, the old revision was never touched.
 */
final class PlanExecutor {
  private static final MessageBundle TEXTS = MessageBundle.beside(PlanExecutor.class);

  /**
   * Games load one after another, which suits few processors, unless one takes longer than this.
   */
  private static final Duration MAX_EXCLUSIVE_LOAD = Duration.ofSeconds(1);

  private final SerialExecutor thread;
  private final RevisionLoader loader;
  private final GameUpdateHandler openGames;
  private final ActiveRevisions active;
  private final ActivationRecorder recorder;
  private final Runnable onStepEnded;
  private final Set<String> busy = new HashSet<>();
  private ActivationPlan plan = ActivationPlan.EMPTY;

  /** Done once the next load may begin. */
  private Future<?> turn = CompletableFuture.completedFuture(null);

  /** {@code onStepEnded} is called on the plug-in thread whenever a new plan is due. */
  PlanExecutor(
      SerialExecutor thread,
      RevisionLoader loader,
      GameUpdateHandler openGames,
      ActiveRevisions active,
      ActivationRecorder recorder,
      Runnable onStepEnded) {
    this.thread = thread;
    this.loader = loader;
    this.openGames = openGames;
    this.active = active;
    this.recorder = recorder;
    this.onStepEnded = onStepEnded;
  }

  /**
   * Starts every step that can start now.
   *
   * @param isUrgent picks the games to load first
   * @return the families that do not match the plan yet
   */
  Set<String> apply(ActivationPlan newPlan, Predicate<Activation> isUrgent) {
    thread.assertCurrent();
    plan = newPlan;
    for (LoadedRevision loaded : active.all()) {
      if (!busy.contains(loaded.family()) && plan.activation(loaded.family()).isEmpty()) {
        active.remove(loaded);
        unload(loaded);
      }
    }
    Set<String> pending = new HashSet<>();
    for (PluginKind kind :
        List.of(PluginKind.THEME, PluginKind.GAME, PluginKind.PACK, PluginKind.LIBRARY)) {
      List<Activation> ofKind =
          plan.activations().values().stream()
              .filter(each -> each.jar().kind() == kind)
              .sorted(Comparator.comparing(each -> !isUrgent.test(each)))
              .toList();
      for (Activation activation : ofKind) {
        if (!busy.contains(activation.family()) && !advance(activation)) {
          pending.add(activation.family());
        }
      }
      active.firstThemes.complete(null);
    }
    pending.addAll(busy);
    return pending;
  }

  /** Returns false if the family must wait for a later plan. */
  private boolean advance(Activation activation) {
    if (active.isRunning(activation)) {
      active.of(activation.family()).ifPresent(recorder::stillRunning);
      return true;
    }
    List<Game> readers = active.gamesAmong(activation.dependencies());
    if (activation.jar().kind() == PluginKind.PACK && awaitsGames(activation, readers)) {
      return false;
    }
    try {
      Optional<LoadedRevision> loaded =
          loader.loadWithoutRunning(activation, readers, onHang(activation));
      if (loaded.isPresent()) {
        loaded(loaded.get());
      } else if (turn.isDone()) {
        loadInBackground(activation, readers);
      }
      return loaded.isPresent();
    } catch (UserFacingException error) {
      failed(activation, error);
      thread.execute(onStepEnded);
      return false;
    }
  }

  /** Until the shipped games have run once, the plan cannot know which of them read a new pack. */
  private boolean awaitsGames(Activation pack, List<Game> readers) {
    return readers.size() < pack.dependencies().size()
        || (!pack.isProven()
            && plan.activations().values().stream()
                .anyMatch(
                    each ->
                        each.candidate().shipped()
                            && each.jar().kind() == PluginKind.GAME
                            && !active.isRunning(each)));
  }

  private void loadInBackground(Activation activation, List<Game> readers) {
    Future<?> ownTurn = thread.schedule(MAX_EXCLUSIVE_LOAD, () -> thread.execute(onStepEnded));
    turn = ownTurn;
    inBackground(
        activation,
        () -> {
          try {
            return loader.load(activation, readers, onHang(activation));
          } finally {
            ownTurn.cancel(false);
          }
        },
        this::loaded,
        error -> failed(activation, error));
  }

  private void loaded(LoadedRevision next) {
    Optional<LoadedRevision> old = active.of(next.family());
    Activation wanted = plan.activation(next.family()).filter(next::is).orElse(null);
    if (wanted == null) {
      unload(next);
    } else if (plan.isTaken(
        new ActivationPlan.Id(next.info().kind(), next.info().id()), next.family())) {
      recorder.idTaken(next);
      unload(next);
    } else if (next instanceof LoadedRevision.OfGame update
        && (old.isPresent() || wanted.mustKeepSaves())) {
      inBackground(
          wanted,
          () -> {
            openGames.update(update.game(), !wanted.mustKeepSaves(), () -> active.put(next));
            return next;
          },
          done -> replaced(old, next),
          error -> {
            // Once it has been offered, there is no going back.
            if (active.isRunning(wanted)) {
              replaced(old, next);
            } else {
              failed(wanted, error);
              unload(next);
            }
          });
    } else {
      active.put(next);
      replaced(old, next);
    }
  }

  private void replaced(Optional<LoadedRevision> old, LoadedRevision next) {
    recorder.succeeded(next);
    old.ifPresent(this::unload);
  }

  private void failed(Activation activation, UserFacingException error) {
    if (loader.installer().isStopping()) {
      recorder.failedHere(activation, InactiveReason.of(error));
    } else {
      recorder.failed(activation, error);
    }
  }

  private Consumer<GameFaultException> onHang(Activation activation) {
    return fault -> thread.execute(() -> hung(activation, fault));
  }

  private void hung(Activation activation, GameFaultException fault) {
    if (active.isRunning(activation)) {
      recorder.failedHere(activation, InactiveReason.hung(fault));
      onStepEnded.run();
    }
  }

  /** Closes whatever is still open in a revision that is not offered, and unloads it. */
  private void unload(LoadedRevision loaded) {
    if (!(loaded instanceof LoadedRevision.OfGame leaving)) {
      loaded.unload();
      return;
    }
    inBackground(
        loaded.activation(),
        () -> {
          try {
            openGames.release(leaving.game());
          } finally {
            loaded.unload();
          }
          return loaded;
        },
        done -> {},
        error -> {});
  }

  /**
   * Runs a step on a new thread, and its continuation on the plug-in thread. The family is busy in
   * between.
   */
  private <T> void inBackground(
      Activation activation,
      Supplier<T> step,
      Consumer<T> then,
      Consumer<UserFacingException> otherwise) {
    String family = activation.family();
    busy.add(family);
    CompletableFuture<T> unused =
        CompletableFuture.supplyAsync(step, task -> DaemonThreads.start("plug-in " + family, task))
            .whenComplete(
                (result, failure) ->
                    thread.execute(
                        () -> {
                          busy.remove(family);
                          if (failure == null) {
                            then.accept(result);
                          } else {
                            otherwise.accept(
                                explain(Objects.requireNonNullElse(failure.getCause(), failure)));
                          }
                          onStepEnded.run();
                        }));
  }

  private static UserFacingException explain(Throwable failure) {
    if (failure instanceof UserFacingException known) {
      return known;
    }
    Logger.getLogger("parlour").log(Level.WARNING, "A plug-in could not be changed", failure);
    return TEXTS.error("unexpected", failure.toString());
  }
}
