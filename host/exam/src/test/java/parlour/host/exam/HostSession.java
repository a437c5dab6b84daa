package parlour.host.exam;

import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.frameworkProperty;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.ops4j.pax.exam.ExamSystem;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.TestContainer;
import org.ops4j.pax.exam.nat.internal.NativeTestContainer;
import org.ops4j.pax.exam.spi.DefaultExamSystem;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.launch.Framework;
import parlour.api.Move;
import parlour.fixture.Tally;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.play.Playthrough;
import parlour.host.play.Playthroughs;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

/**
 * One run of the host on a real Felix, started by Pax Exam from the assembled product's bundles.
 * The framework takes the host's classes from the test's class path, so that tests can call its
 * services; each plug-in has a class loader of its own, as ever.
 */
final class HostSession implements AutoCloseable {
  static final Path PRODUCT =
      Path.of(System.getProperty("parlour.product")).toAbsolutePath().normalize();

  final Plugins plugins;
  final Games games;
  final Playthroughs playthroughs;
  final List<String> notices = new CopyOnWriteArrayList<>();

  private final ExamSystem exam;
  private final TestContainer container;
  private Framework framework;

  /** Starts on a profile, with the product's plug-ins and catalogue taken from {@code product}. */
  HostSession(Path profile, Path product, Map<String, String> more) {
    Map<String, String> properties = new HashMap<>(more);
    properties.put("parlour.profile", profile.toString());
    properties.put("parlour.product", product.toString());
    properties.putIfAbsent("parlour.patience", "30000");
    properties.put("org.osgi.framework.bsnversion", "multiple");
    properties.put("org.osgi.framework.bundle.parent", "app");
    properties.put("ds.lock.timeout.milliseconds", "500");
    properties.put("ds.log.enabled", "false");
    properties.put("felix.log.level", "0");
    List<Option> options = new ArrayList<>();
    properties.forEach((key, value) -> options.add(frameworkProperty(key).value(value)));
    for (Path jar : TempFiles.filesIn(PRODUCT.resolve("bundles"))) {
      if (BoundedJarFile.isNamedJar(jar) && !jar.getFileName().toString().contains("cli")) {
        options.add(bundle("reference:" + jar.toUri()));
      }
    }
    try {
      exam = DefaultExamSystem.create(options.toArray(Option[]::new));
      container = new NativeTestContainer(exam, this::newFramework);
      container.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    service(Notices.class).listen(notice -> notices.add(notice.message().toString()));
    plugins = service(Plugins.class);
    games = service(Games.class);
    playthroughs = service(Playthroughs.class);
    plugins.refresh();
  }

  <T> T service(Class<T> type) {
    BundleContext context = framework.getBundleContext();
    try {
      return type.cast(
          context.getService(context.getAllServiceReferences(type.getName(), null)[0]));
    } catch (InvalidSyntaxException e) {
      throw new AssertionError(e);
    }
  }

  /** The test bundles that are installed in the framework. */
  List<Bundle> bundles(String symbolicName) {
    return Stream.of(framework.getBundleContext().getBundles())
        .filter(each -> symbolicName.equals(each.getSymbolicName()))
        .toList();
  }

  /** The list as it settles, a line as {@code "tally 1.0.0 active"}. */
  List<String> list() {
    return plugins.refresh().stream()
        .map(line -> line.id() + " " + line.version() + " " + line.state().word())
        .toList();
  }

  /** The line of a file. */
  Plugin line(Path file) {
    return plugins.refresh().stream()
        .filter(line -> line.file().equals(file))
        .findFirst()
        .orElseThrow();
  }

  /** The state and reason of a file, as {@code "rejected: The file is empty."}. */
  String stateAndReason(Path file) {
    Plugin line = line(file);
    return line.state().word() + line.reason().map(reason -> ": " + reason).orElse("");
  }

  /** The version of {@code tally} that is played, once the folder has been taken in. */
  String version() {
    plugins.refresh();
    return games.require("tally").version();
  }

  /** Deals a saved game, and plays some moves. */
  Playthrough play(String id, int moves) {
    Game game = games.require(id);
    Playthrough playthrough =
        playthroughs.start(game, Deals.validate(game, DealRequest.DEFAULT.withSeed(7)));
    IntStream.range(0, moves).forEach(move -> playthrough.play(Move.parse(Tally.ROLL), true));
    return playthrough;
  }

  /** Waits for the loader to bring something about by itself, without being asked to look. */
  void await(BooleanSupplier condition) {
    CompletableFuture<Boolean> met = new CompletableFuture<>();
    Runnable look =
        () -> {
          if (condition.getAsBoolean()) {
            met.complete(true);
          }
        };
    try (Registration ignored = plugins.watch(look)) {
      look.run();
      met.orTimeout(30, TimeUnit.SECONDS).join();
    }
  }

  @Override
  public void close() {
    if (framework.getState() == Bundle.ACTIVE) {
      playthroughs.closeAll();
      container.stop();
      exam.clear();
    }
  }

  private Framework newFramework(Map<String, String> configuration) {
    Map<String, String> shared = new HashMap<>(configuration);
    shared.put(
        Constants.FRAMEWORK_BOOTDELEGATION,
        "parlour.api,parlour.host.*,com.google.gson,com.google.gson.*,org.osgi.*,sun.*,jdk.*");
    framework = new Felix(shared);
    return framework;
  }
}
