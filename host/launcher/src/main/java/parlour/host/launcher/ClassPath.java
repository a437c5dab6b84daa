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
final class ClassPath implements ModuleConnector {
  private final Map<String, File> jarsByLocation = new HashMap<>();

  ClassPath() {
    for (String jar : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      jarsByLocation.put(address(Path.of(jar)), new File(jar));
    }
  }

  boolean has(String jar) {
    return jarsByLocation.values().stream().anyMatch(file -> file.getName().equals(jar));
  }

  /** What to install a jar as. Either way it is read where it lies, and never copied. */
  String location(Path jar) {
    return jarsByLocation.containsKey(address(jar)) ? address(jar) : "reference:" + address(jar);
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

  private static String address(Path jar) {
    return jar.toAbsolutePath().normalize().toUri().toString();
  }
}
