package parlour.host.plugins.jar;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/** A file cannot be used as it is. */
public final class InvalidPluginException extends UserFacingException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable BundleMetadata metadata;
  private final boolean isTemporary;

  /** A fault in a file, with its metadata if it could be read that far. */
  public InvalidPluginException(Message reason, @Nullable BundleMetadata bundleMetadata) {
    this(reason, bundleMetadata, false);
  }

  private InvalidPluginException(
      Message reason, @Nullable BundleMetadata bundleMetadata, boolean mayPass) {
    super(reason);
    this.metadata = bundleMetadata;
    this.isTemporary = mayPass;
  }

  /** A fault that a file has while it is still being copied. */
  public static InvalidPluginException temporary(Message reason) {
    return new InvalidPluginException(reason, null, true);
  }

  /** What is known of the file. */
  public Optional<BundleMetadata> metadata() {
    return Optional.ofNullable(metadata);
  }

  /** Whether it may go away by itself, and so needs no notice. */
  public boolean isTemporary() {
    return isTemporary;
  }
}
