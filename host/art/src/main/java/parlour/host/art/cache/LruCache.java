package parlour.host.art.cache;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * The values used most recently, up to a number of bytes. Safe for any thread. Its keys are strings
 * so that it can keep no game or theme alive.
 */
public final class LruCache<V> {
  private static final int ENTRY_BYTES = 128;

  private final Map<String, V> values = new LinkedHashMap<>(64, 0.75f, true);
  private final long budget;
  private final ToLongFunction<V> bytes;
  private long usedBytes;

  public LruCache(long budget, ToLongFunction<V> bytes) {
    this.budget = budget;
    this.bytes = bytes;
  }

  /** The value under a key, if it is still kept. */
  public synchronized Optional<V> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  /** Keeps a value, unless it would push out more than half of the rest. */
  public synchronized void put(String key, V value) {
    if (weight(key, value) > budget / 2 || values.putIfAbsent(key, value) != null) {
      return;
    }
    usedBytes += weight(key, value);
    for (Iterator<Map.Entry<String, V>> old = values.entrySet().iterator(); usedBytes > budget; ) {
      Map.Entry<String, V> oldest = old.next();
      usedBytes -= weight(oldest.getKey(), oldest.getValue());
      old.remove();
    }
  }

  private long weight(String key, V value) {
    return ENTRY_BYTES + key.length() + bytes.applyAsLong(value);
  }
}
