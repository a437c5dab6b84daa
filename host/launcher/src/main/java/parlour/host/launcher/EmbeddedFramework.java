package parlour.host.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import parlour.host.launcher.spi.EntryPoint;

/** A running framework with the host's bundles started. They find the plug-ins themselves. */
public final class EmbeddedFramework implements AutoCloseable {
  /** A game that hangs while it stops must not keep the process alive. */
  private static final long STOP_TIMEOUT_MILLIS = 3_000;

  private final ClassPathConnector classPath = new ClassPathConnector();
  private final Framework framework;
  private final FrameworkCacheFolder cache;

  private EmbeddedFramework(Map<String, String> properties, FrameworkCacheFolder cache) {
    // JavaFX meets bundle: URLs only when the shell has a class loader of its own, as in tests.
    boolean needsHandlers =
        Boolean.parseBoolean(properties.get("parlour.window"))
            && !classPath.has("parlour-shell.jar");
    properties.put("felix.service.urlhandlers", Boolean.toString(needsHandlers));
    this.framework = new Felix(properties, classPath);
    this.cache = cache;
  }

  /**
   * Boots the product in a folder.
   *
   * @param window whether to start the window's bundles too, which need JavaFX
   * @param safeMode whether to load the shipped plug-ins alone
   */
  public static EmbeddedFramework boot(Path product, Path profile, boolean window, boolean safeMode)
      throws IOException, BundleException {
    List<Path> jars = new ArrayList<>(jarsIn(product.resolve("bundles")));
    if (window) {
      jars.addAll(jarsIn(product.resolve("bundles").resolve("window")));
    }
    Map<String, String> properties = new HashMap<>();
    properties.put("parlour.product", product.toString());
    properties.put("parlour.profile", profile.toString());
    properties.put("parlour.window", Boolean.toString(window));
    properties.put("parlour.safe-mode", Boolean.toString(safeMode));
    return boot(jars, properties, FrameworkCacheFolder.create(profile));
  }

  /** Boots the framework of a game's own process, which knows no profile. */
  static EmbeddedFramework bootWorker(List<Path> jars) throws IOException, BundleException {
    Path temp = Path.of(System.getProperty("java.io.tmpdir", ""));
    return boot(jars, new HashMap<>(), FrameworkCacheFolder.create(temp));
  }

  private static EmbeddedFramework boot(
      List<Path> jars, Map<String, String> properties, FrameworkCacheFolder cache)
      throws BundleException {
    properties.put(Constants.FRAMEWORK_STORAGE, cache.folder().toString());
    properties.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, EntryPoint.class.getPackageName());
    properties.put("felix.cache.locking", "false");
    // An update is installed beside the revision that it replaces, which may have its version.
    properties.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
    properties.put("ds.lock.timeout.milliseconds", "500");
    properties.put("felix.resolver.parallelism", "1");
    if (System.getenv("PARLOUR_DEBUG") == null) {
      // The host reports a plug-in's failure in its own words.
      properties.put("felix.log.level", "0");
      properties.put("ds.log.enabled", "false");
    }
    EmbeddedFramework booted = new EmbeddedFramework(properties, cache);
    try {
      booted.start(jars);
      return booted;
    } catch (BundleException | RuntimeException e) {
      booted.close();
      throw e;
    }
  }

  /** The framework's own context. */
  public BundleContext context() {
    return framework.getBundleContext();
  }

  /** Runs a command line, and returns its exit status. */
  public int run(String... arguments) {
    ServiceReference<EntryPoint> reference = context().getServiceReference(EntryPoint.class);
    EntryPoint entryPoint = reference == null ? null : context().getService(reference);
    if (entryPoint == null) {
      throw new IllegalStateException(
          "its commands did not start. Run it with PARLOUR_DEBUG=1 to see why.");
    }
    return entryPoint.run(arguments);
  }

  @Override
  public void close() {
    try {
      framework.stop();
      framework.waitForStop(STOP_TIMEOUT_MILLIS);
    } catch (BundleException | InterruptedException e) {
      // Everything of the player's is saved already, and the process is about to end.
    } finally {
      cache.delete();
    }
  }

  /** Removes the framework's files without stopping it, for a process that is about to halt. */
  void deleteCache() {
    cache.delete();
  }

  private void start(List<Path> jars) throws BundleException {
    framework.start();
    List<Bundle> bundles = new ArrayList<>();
    for (Path jar : jars) {
      bundles.add(context().installBundle(classPath.location(jar)));
    }
    for (Bundle bundle : bundles) {
      bundle.start(Bundle.START_TRANSIENT);
    }
  }

  private static List<Path> jarsIn(Path folder) throws IOException {
    File[] files = folder.toFile().listFiles();
    if (files == null) {
      throw new IOException(folder + " is missing. Install or build Parlour again.");
    }
    Arrays.sort(files);
    List<Path> jars = new ArrayList<>();
    for (File file : files) {
      if (file.getName().endsWith(".jar")) {
        jars.add(file.toPath());
      }
    }
    return jars;
  }
}
