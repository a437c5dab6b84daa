package parlour.host.worker;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/**
 * The context class loader of a game's threads. Through it {@link java.util.ServiceLoader} finds
 * the JDK's providers, and those in the game's jar and its libraries.
 */
final class BundlesClassLoader extends ClassLoader {
  private final List<Bundle> bundles;

  BundlesClassLoader(List<Bundle> bundles) {
    super(getSystemClassLoader());
    this.bundles = List.copyOf(bundles);
  }

  /** The game's own classes come first, in case it carries its own copy of one of Parlour's. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    for (Bundle bundle : bundles) {
      try {
        return bundle.loadClass(name);
      } catch (ClassNotFoundException notThere) {
        // The next bundle may have it.
      }
    }
    return super.loadClass(name, resolve);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return bundles.stream()
        .map(bundle -> bundle.getResource(name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    List<URL> found = new ArrayList<>();
    for (Bundle bundle : bundles) {
      Optional.ofNullable(bundle.getResources(name))
          .map(Collections::list)
          .ifPresent(found::addAll);
    }
    return Collections.enumeration(found);
  }
}
