package parlour.host.core.event;

/** A promise to be told of changes, until it is closed. */
@FunctionalInterface
public interface Subscription extends AutoCloseable {
  @Override
  void close();
}
