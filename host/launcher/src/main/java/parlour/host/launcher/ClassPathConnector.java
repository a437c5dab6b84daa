package parlour.host.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.ModuleConnector;

/** Tells the framework which bundles are on the class path; see {@link ClassPathBundle}. */
final class ClassPathConnector implements ModuleConnector {
  private final Map<String, File> jarsByLocation = new HashMap<>();

  ClassPathConnector() {
    for (String jar : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      jarsByLocation.put(toLocation(Path.of(jar)), new File(jar));
    }
  }

  boolean has(String jar) {
    return findLocation(jar).isPresent();
  }

  /** A jar's bundle location: the class path's jar of that name, or else the file, not copied. */
  String location(Path jar) {
    return findLocation(jar.toFile().getName()).orElse("reference:" + toLocation(jar));
  }

  @Override
  public void initialize(File storage, Map<String, String> configuration) {}

  @Override
  public Optional<ConnectModule> connect(String location) {
    return Optional.ofNullable(jarsByLocation.get(location)).map(ClassPathBundle::new);
  }

  @Override
  public Optional<BundleActivator> newBundleActivator() {
    return Optional.empty();
  }

  private Optional<String> findLocation(String jar) {
    return jarsByLocation.keySet().stream().filter(known -> known.endsWith("/" + jar)).findAny();
  }

  private static String toLocation(Path jar) {
    return jar.toAbsolutePath().normalize().toUri().toString();
  }
}
