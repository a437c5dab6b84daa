package parlour.host.base.event;

/** A promise to be told of changes, until it is closed. */
@FunctionalInterface
public interface Registration extends AutoCloseable {
  @Override
  void close();
}
