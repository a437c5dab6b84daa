package parlour.host.catalogue;

/** Follows a download, and can stop it. Called on the thread that asked for the download. */
public interface DownloadProgress {
  /** Shows nothing and never cancels. */
  DownloadProgress NONE = new DownloadProgress() {};

  /** Reports the bytes so far; {@code total} is 0 when unknown. */
  default void advanced(long done, long total) {}

  /** Asked ten times a second, even while the server is silent; true ends it with a refusal. */
  default boolean isCancelled() {
    return false;
  }
}
