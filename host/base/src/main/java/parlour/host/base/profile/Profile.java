package parlour.host.base.profile;

import java.nio.file.Path;
import java.util.Objects;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;

/** Where the player's files are, and the product's. No folder need exist, or be writable. */
@Component(service = Profile.class, configurationPolicy = ConfigurationPolicy.IGNORE)
public final class Profile {
  private final Path home;
  private final Path product;

  /** Takes the folders from the framework properties that the launcher sets. */
  @Activate
  public Profile(BundleContext context) {
    this(folder(context, "parlour.profile"), folder(context, "parlour.product"));
  }

  public Profile(Path home, Path product) {
    this.home = home.toAbsolutePath();
    this.product = product.toAbsolutePath();
  }

  /** The profile's own folder. */
  public Path home() {
    return home;
  }

  /** The folder whose files say what is installed. */
  public Path plugins() {
    return home.resolve("plugins");
  }

  /** A folder for what can be made again, and may be deleted or garbled at any time. */
  public Path cache() {
    return home.resolve("cache");
  }

  /** The installed product, with its {@code plugins/}, {@code catalogue/} and {@code bundles/}. */
  public Path product() {
    return product;
  }

  private static Path folder(BundleContext context, String property) {
    return Path.of(Objects.requireNonNull(context.getProperty(property), property));
  }
}
