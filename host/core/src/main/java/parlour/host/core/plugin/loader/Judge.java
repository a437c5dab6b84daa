package parlour.host.core.plugin.loader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import parlour.host.core.deal.Deal;
import parlour.host.core.deal.Deals;
import parlour.host.core.deal.Wish;
import parlour.host.core.game.Call;
import parlour.host.core.game.Game;
import parlour.host.core.game.GameFault;
import parlour.host.core.game.Rules;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.State;
import parlour.host.core.plugin.frame.Unresolved;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.plugin.store.Ledger;
import parlour.host.core.plugin.store.Verdict;
import parlour.host.core.text.Message;
import parlour.host.core.text.Refusal;

/**
 * Settles one plug-in: tries its contenders in turn until one works, and records what it learns.
 * Each try is a transaction, so a contender that fails leaves the old revision playing.
 */
final class Judge {
  private final Parts parts;
  private final InUse inUse;
  private final Runnable onHang;

  /** Failures that may not hold in the next process, and so are kept out of the ledger. */
  private final Map<String, Setback> setbacks = new HashMap<>();

  private final Map<String, Setback> hangs = new ConcurrentHashMap<>();

  Judge(Parts parts, InUse inUse, Runnable onHang) {
    this.parts = parts;
    this.inUse = inUse;
    this.onHang = onHang;
  }

  /** Settles a family, and gives the reason for each contender but the one in use. */
  Map<Contender, Setback> settle(String key, List<Contender> contenders) {
    Map<Contender, Setback> losers = new HashMap<>();
    Contender winner = null;
    boolean runs = false;
    for (int rank = 0; rank < contenders.size(); rank++) {
      Contender contender = contenders.get(rank);
      boolean isLastResort =
          contenders.stream().skip(rank + 1L).noneMatch(other -> isActive(key, other));
      Optional<Setback> setback = standingAgainst(key, contender, isLastResort);
      if (setback.isEmpty() && winner != null) {
        setback = Optional.of(superseded(contender, winner));
      } else if (setback.isEmpty()) {
        setback =
            attempt(key, contender, isLastResort, contenders.stream().anyMatch(Contender::shipped));
        runs = setback.isEmpty();
      }
      // A hang is this process's affair alone, so it does not bring an older version back.
      if (winner == null && (runs || hangs.containsKey(contender.sha256()))) {
        winner = contender;
      }
      setback.ifPresent(reason -> losers.put(contender, reason));
    }
    if (!runs) {
      inUse.retire(key);
    }
    return losers;
  }

  /** Forgets this process's reasons against a revision. */
  void pardon(String sha256) {
    setbacks.remove(sha256);
    hangs.remove(sha256);
  }

  /** Lets all that waits for a library try again. */
  void librariesChanged() {
    setbacks.values().removeIf(setback -> setback.state() == State.WAITING);
  }

  /** Forgets the reasons against revisions that are gone. */
  void keepOnly(Set<String> present) {
    setbacks.keySet().retainAll(present);
  }

  private Optional<Setback> standingAgainst(String key, Contender contender, boolean isLastResort) {
    Ledger ledger = parts.ledger().read();
    Ledger.Revision revision = ledger.revision(contender.sha256());
    Verdict verdict = revision.verdict;
    if (parts.options().safeMode() && (!contender.shipped() || contender.isKept())) {
      return Optional.of(Setback.of(State.DISABLED, "safe-mode"));
    } else if (ledger.family(key).disabled) {
      return Optional.of(Setback.of(State.DISABLED, "disabled"));
    } else if (verdict != null
        && !(verdict.cause() == Verdict.Cause.STRANDS && (isLastResort || revision.forced))) {
      return Optional.of(Setback.of(verdict));
    }
    String id =
        contender.jar().facts().kind() == Kind.THEME
            ? contender.jar().label().id()
            : revision.claims;
    return Optional.ofNullable(hangs.get(contender.sha256()))
        .or(() -> Optional.ofNullable(setbacks.get(contender.sha256())))
        .or(() -> id == null ? Optional.empty() : taken(key, contender.jar(), id));
  }

  private Optional<Setback> attempt(
      String key, Contender contender, boolean isLastResort, boolean cameWithParlour) {
    Optional<Loaded> current =
        inUse
            .of(key)
            .filter(
                old ->
                    old.jar().sha256().equals(contender.sha256())
                        && !parts.bundles().isStale(old.bundle()));
    if (current.isPresent()) {
      if (parts.ledger().read().family(key).active == null) {
        recordSwitch(key, contender, current.get());
      }
      return Optional.empty();
    }
    Loaded next = null;
    try {
      next = load(key, contender.jar());
      String id = next.id();
      Optional<Setback> taken = taken(key, contender.jar(), id);
      if (taken.isPresent()) {
        parts.dock().unload(next);
        parts.ledger().change(ledger -> ledger.editRevision(contender.sha256()).claims = id);
        return taken;
      }
      if (!isLastResort && next instanceof Loaded.LoadedGame update) {
        rehearse(update.game());
      }
      boolean regardless =
          isLastResort || parts.ledger().read().revision(contender.sha256()).forced;
      inUse.switchTo(
          key, next, cameWithParlour, regardless ? InUse.Saves.REGARDLESS : InUse.Saves.MUST_CARRY);
    } catch (Refusal refusal) {
      Optional.ofNullable(next).ifPresent(parts.dock()::unload);
      return Optional.of(recordFailure(key, contender, refusal));
    }
    recordSwitch(key, contender, next);
    return Optional.empty();
  }

  private Loaded load(String key, Jar jar) {
    Map<String, String> known = parts.ledger().read().family(key).name;
    Message name = known == null ? jar.label().name() : Message.translated(known);
    AtomicBoolean started = new AtomicBoolean();
    Loaded loaded =
        parts
            .dock()
            .load(
                jar,
                name.toString(),
                fault -> {
                  if (started.get()) {
                    hangs.put(
                        jar.sha256(),
                        new Setback(State.DISABLED, fault.reason(), fault.details(), false));
                    onHang.run();
                  }
                });
    started.set(true);
    return loaded;
  }

  /** Before an update may replace what works, it deals and draws one game. */
  private static void rehearse(Game game) {
    try {
      dealAndDraw(game, game.rules());
    } catch (GameFault fault) {
      throw fault;
    } catch (Refusal ofTheDeal) {
      // A game may refuse its own defaults, as one that needs a typed position does.
    }
  }

  private static <S> void dealAndDraw(Game game, Rules<S> rules) {
    Deal deal = Deals.grant(game, Wish.ANY.withSeed(1));
    S opening = game.call(Call.DEAL, () -> Deals.opening(game, rules, deal));
    game.call(Call.DRAW, () -> rules.renderer().draw(opening));
  }

  private Setback recordFailure(String key, Contender contender, Refusal refusal) {
    if (parts.bundles().isStopping() || parts.store().dropIfDamaged(contender.jar())) {
      throw new Round.CutShort();
    }
    Setback setback = Setback.of(refusal);
    hangs.remove(contender.sha256());
    // What has worked before, or came with Parlour, may merely have met a very busy machine.
    boolean hasCredit = contender.shipped() || isActive(key, contender);

    if (setback.awaitsChoice() || !(hasCredit || refusal instanceof Unresolved)) {
      Verdict.Cause cause = setback.awaitsChoice() ? Verdict.Cause.STRANDS : Verdict.Cause.FAILED;
      Verdict verdict = new Verdict(cause, setback.reason(), setback.details());
      parts
          .ledger()
          .change(
              ledger -> {
                // Another process may have got further with it meanwhile, and then this one
                // follows.
                if (!contender.sha256().equals(ledger.family(key).active)) {
                  ledger.editRevision(contender.sha256()).verdict = verdict;
                }
              });
    } else {
      setbacks.put(contender.sha256(), setback);
    }
    return setback;
  }

  private void recordSwitch(String key, Contender contender, Loaded loaded) {
    if (parts.options().safeMode()) {
      return;
    }
    Map<String, String> name = Verdict.inEveryLanguage(loaded.name());
    Consumer<Ledger> edit =
        ledger -> {
          Ledger.Family family = ledger.editFamily(key);
          if (!contender.sha256().equals(family.active)) {
            boolean isStepForward =
                !contender.shipped()
                    && Optional.ofNullable(family.active)
                        .filter(
                            old ->
                                !ledger.revision(old).left && ledger.revision(old).verdict == null)
                        .flatMap(parts.store()::find)
                        .filter(
                            old ->
                                old.facts().release().compareTo(loaded.jar().facts().release())
                                    <= 0)
                        .isPresent();
            family.previous = isStepForward ? family.active : null;
            family.active = contender.sha256();
            family.place = contender.find().place();
          }
          family.kind = loaded.jar().facts().kind().word();
          family.id = loaded.id();
          family.name = name;
          ledger.editRevision(contender.sha256()).verdict = null;
          ledger.editRevision(contender.sha256()).claims = null;
        };
    Ledger now = parts.ledger().read();
    if (!contender.sha256().equals(now.family(key).active)
        || now.revision(contender.sha256()).verdict != null) {
      parts.ledger().change(edit);
    }
  }

  /** Whether a contender is the revision that worked last, here or by the ledger. */
  private boolean isActive(String key, Contender contender) {
    String active = parts.ledger().read().family(key).active;
    return !parts.options().safeMode()
        && contender
            .sha256()
            .equals(
                active != null ? active : inUse.of(key).map(old -> old.jar().sha256()).orElse(""));
  }

  /** An id stays with the plug-in that had it first, even while disabled, since saves go by it. */
  private Optional<Setback> taken(String key, Jar jar, String id) {
    Kind kind = jar.facts().kind();
    Stream<String> byLedger =
        parts.ledger().read().families().entrySet().stream()
            .filter(
                entry ->
                    id.equals(entry.getValue().id) && kind.word().equals(entry.getValue().kind))
            .map(Map.Entry::getKey);
    Stream<String> here =
        inUse.all().entrySet().stream()
            .filter(
                entry ->
                    entry.getValue().jar().facts().kind() == kind
                        && id.equals(entry.getValue().id()))
            .map(Map.Entry::getKey);
    return (parts.options().safeMode() ? here : Stream.concat(byLedger, here))
        .filter(owner -> kind != Kind.LIBRARY && !owner.equals(key))
        .findFirst()
        .map(owner -> Setback.of(State.REJECTED, "id-taken", id, owner));
  }

  private Setback superseded(Contender loser, Contender winner) {
    String version = winner.jar().facts().version();
    String file = String.valueOf(winner.find().file().getFileName());
    if (loser.sha256().equals(winner.sha256())) {
      return Setback.of(State.SUPERSEDED, "superseded.same", file);
    } else if (parts.ledger().read().revision(loser.sha256()).left) {
      return Setback.of(State.SUPERSEDED, "superseded.left", version);
    }
    boolean sameVersion = loser.jar().facts().version().equals(version);
    return Setback.of(
        State.SUPERSEDED, sameVersion ? "superseded.build" : "superseded.version", version, file);
  }
}
