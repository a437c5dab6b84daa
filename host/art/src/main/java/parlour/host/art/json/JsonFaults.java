package parlour.host.art.json;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import parlour.host.base.text.Message;

/** The mistakes in one JSON file. It counts them all, and keeps the first hundred. */
public final class JsonFaults {
  private static final int MAX_LISTED = 100;

  private final List<JsonFault> listed = new ArrayList<>();
  private int count;

  /** A mistake at a path such as {@code pieces[2].picture}. */
  public record JsonFault(String path, Message advice) {}

  /** How many there are so far. */
  public int count() {
    return count;
  }

  /** Those that were kept. */
  public List<JsonFault> listed() {
    return List.copyOf(listed);
  }

  void add(String path, Supplier<Message> advice) {
    if (++count <= MAX_LISTED) {
      listed.add(new JsonFault(path, advice.get()));
    }
  }
}
