package parlour.host.runtime.local;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import parlour.api.Dice;
import parlour.api.Turn;
import parlour.host.runtime.ReplyLimits;

/** A watched turn: keeps the states of its beats, to be drawn once the engine has returned. */
final class RecordingTurn<S> implements Turn<S> {
  private final Dice dice;
  private final List<String> cues = new ArrayList<>();
  private final List<S> states = new ArrayList<>();

  RecordingTurn(Dice dice) {
    this.dice = dice;
  }

  @Override
  public Dice dice() {
    return dice;
  }

  @Override
  public void beat(String cue, Supplier<S> between) {
    // One past the limit is enough for the reply to be refused, and more would only fill the heap.
    if (cues.size() <= ReplyLimits.MAX_BEATS) {
      states.add(between.get());
      cues.add(cue);
    }
  }

  void forEachBeat(BiConsumer<String, S> action) {
    for (int i = 0; i < cues.size(); i++) {
      action.accept(cues.get(i), states.get(i));
    }
  }
}
