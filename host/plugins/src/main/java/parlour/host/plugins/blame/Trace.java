package parlour.host.plugins.blame;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.Witness;

/**
 * What one revision was doing in one run: a slot of the run's file. That file is mapped into
 * memory, so a note costs no system call and outlives even {@code kill -9}.
 */
public final class Trace implements Witness {
  static final int BYTES = 128;

  /** The order of the calls in the file, which must not follow changes to the enum. */
  static final List<GameCall> CALLS =
      List.of(
          GameCall.ACTIVATION,
          GameCall.DEAL,
          GameCall.PLAY,
          GameCall.DRAW,
          GameCall.ADVICE,
          GameCall.DEACTIVATION);

  private static final int HASH_BYTES = 64;
  private static final int FLAGS = 64;
  private static final int RETURNS = 68;
  private static final int FIRST_CALL = 72;

  private static final int ARMED = 1;
  private static final int EXITED = 2;
  private static final int ABANDONED = 4;
  private static final int RETURNED = 1;
  private static final int OVERDUE = 2;

  private final ByteBuffer slot;

  Trace(ByteBuffer slot) {
    this.slot = slot;
  }

  /** Clears a slot for a revision; see {@link BundleMetadata#armed()}. */
  static Trace begin(ByteBuffer slot, String sha256, boolean armed) {
    slot.put(0, new byte[BYTES]).putInt(FLAGS, armed ? ARMED : 0).put(0, sha256.getBytes(US_ASCII));
    return new Trace(slot);
  }

  @Override
  public synchronized void entering(GameCall call) {
    add(underWay(call), 1);
  }

  @Override
  public synchronized void left(GameCall call) {
    add(underWay(call), -1);
    set(marks(call), RETURNED);
    add(RETURNS, returns() == Integer.MAX_VALUE ? 0 : 1);
  }

  synchronized void overdue(GameCall call) {
    set(marks(call), OVERDUE);
  }

  @Override
  public synchronized void hung(GameFaultException fault) {
    set(FLAGS, ABANDONED);
  }

  synchronized void exited() {
    set(FLAGS, EXITED);
  }

  String sha256() {
    byte[] hash = new byte[HASH_BYTES];
    slot.get(0, hash);
    return new String(hash, US_ASCII);
  }

  boolean hasExited() {
    return has(FLAGS, EXITED);
  }

  int returns() {
    return slot.getInt(RETURNS);
  }

  boolean hasReturnedFrom(GameCall call) {
    return has(marks(call), RETURNED);
  }

  synchronized boolean isBusy() {
    return CALLS.stream().anyMatch(call -> slot.getInt(underWay(call)) > 0);
  }

  /**
   * The call under way that could explain a sudden death: the game had the means to cause one, or
   * it was frozen in a kind of call that it had never come back from. A call that the guard had
   * abandoned explains nothing, since the process went on without it.
   */
  Optional<GameCall> suspectCall() {
    return CALLS.stream()
        .filter(call -> slot.getInt(underWay(call)) > 0 && !has(FLAGS, ABANDONED))
        .filter(call -> has(FLAGS, ARMED) || (has(marks(call), OVERDUE) && !hasReturnedFrom(call)))
        .findFirst();
  }

  private static int underWay(GameCall call) {
    return FIRST_CALL + 2 * Integer.BYTES * Math.max(0, CALLS.indexOf(call));
  }

  private static int marks(GameCall call) {
    return underWay(call) + Integer.BYTES;
  }

  private void add(int at, int amount) {
    slot.putInt(at, slot.getInt(at) + amount);
  }

  private void set(int at, int bit) {
    slot.putInt(at, slot.getInt(at) | bit);
  }

  private boolean has(int at, int bit) {
    return (slot.getInt(at) & bit) != 0;
  }
}
