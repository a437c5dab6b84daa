package parlour.host.app.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.random.RandomGeneratorFactory;
import java.util.zip.ZipEntry;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Box;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/**
 * Counts slides. Each of its actions is one fault, and a typed position is a command to reach
 * outside its process, whose result is the reason for refusing that position.
 */
public final class UnrulyGame
    implements GameModule<UnrulyGame.Count>, Engine<UnrulyGame.Count>, Notation<UnrulyGame.Count> {
  private static final List<long[]> LEAKED = new ArrayList<>();

  /** From the third slide on it holds an interface, so that its JSON cannot be read back. */
  public record Count(long total, int slides, CharSequence note) {}

  /** Found through {@code META-INF/services}. */
  public static final class Provider implements IntSupplier {
    @Override
    public int getAsInt() {
      return 42;
    }
  }

  /** Writes the game as a bundle. */
  static Path writeJar(Path file) throws IOException {
    String name = UnrulyGame.class.getName();
    Manifest manifest = new Manifest();
    Map.of(
            "Manifest-Version",
            "1.0",
            "Bundle-ManifestVersion",
            "2",
            "Bundle-SymbolicName",
            "test.unruly",
            "Import-Package",
            "parlour.api,sun.misc",
            "Service-Component",
            "game.xml")
        .forEach(manifest.getMainAttributes()::putValue);
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
      for (Class<?> type : List.of(UnrulyGame.class, Count.class, Provider.class)) {
        String entry = type.getName().replace('.', '/') + ".class";
        try (InputStream in = type.getResourceAsStream("/" + entry)) {
          jar.putNextEntry(new ZipEntry(entry));
          in.transferTo(jar);
        }
      }
      jar.putNextEntry(new ZipEntry("META-INF/services/" + IntSupplier.class.getName()));
      jar.write(Provider.class.getName().getBytes(UTF_8));
      jar.putNextEntry(new ZipEntry("game.xml"));
      jar.write(
          """
          <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="unruly">
            <implementation class="%s"/>
            <service><provide interface="parlour.api.GameModule"/></service>
          </scr:component>
          """
              .formatted(name)
              .getBytes(UTF_8));
    }
    return file;
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("unruly", 1, Mode.of("classic", Gesture.SLIDE));
  }

  @Override
  public Engine<Count> engine() {
    return this;
  }

  @Override
  public Renderer<Count> renderer() {
    return count ->
        new Scene(1, 1, List.of(Sprite.of("total", Box.UNIT, Look.label(Text.plain(count.total)))));
  }

  @Override
  public Optional<Notation<Count>> notation() {
    return Optional.of(this);
  }

  @Override
  public Optional<Advisor<Count>> advisor() {
    return Optional.of(
        (count, budget) -> {
          while (!budget.isSpent()) {
            Thread.onSpinWait();
          }
          return Advice.of(moves(count).get(0));
        });
  }

  @Override
  public Class<Count> stateType() {
    return Count.class;
  }

  @Override
  public Outcome<Count> deal(Setup setup, Dice dice) {
    return Outcome.of(new Count(dice.below(100), 0, null));
  }

  @Override
  public List<Move> moves(Count count) {
    return List.of(new Move.Slide(Direction.LEFT));
  }

  @Override
  public Outcome<Count> play(Count count, Move move, Turn<Count> turn) {
    if (move instanceof Move.Use use) {
      try {
        misbehave(use.action());
      } catch (IOException | ReflectiveOperationException | InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
    return Outcome.of(
        new Count(
            count.total + turn.dice().below(100),
            count.slides + 1,
            count.slides < 2 ? null : "unreadable"));
  }

  @Override
  public Standing standing(Count count) {
    return Standing.of(Status.PLAYING, count.total);
  }

  @Override
  public String write(Count count) {
    return Long.toString(count.total);
  }

  @Override
  public Outcome<Count> read(String command, Setup setup) {
    String[] words = command.split(" ", 2);
    try {
      return Outcome.refuse("", reach(words[0], words[1]));
    } catch (IOException | NoSuchElementException e) {
      return Outcome.refuse("", "blocked");
    }
  }

  private static Object reach(String verb, String target) throws IOException {
    return switch (verb) {
      case "read" -> Files.readString(Path.of(target));
      case "write" -> Files.writeString(Path.of(target), "changed").getFileName();
      case "connect" -> connect(Integer.parseInt(target));
      case "variable" -> Optional.ofNullable(System.getenv(target)).orElseThrow();
      case "process" -> ProcessHandle.of(Long.parseLong(target)).orElseThrow().pid();
      case "service" -> ServiceLoader.load(IntSupplier.class).findFirst().orElseThrow().getAsInt();
      default -> RandomGeneratorFactory.of(target).name();
    };
  }

  private static String connect(int port) throws IOException {
    new Socket(InetAddress.getLoopbackAddress(), port).close();
    return "connected";
  }

  private static void misbehave(String fault)
      throws IOException, ReflectiveOperationException, InterruptedException {
    switch (fault) {
      case "exit" -> System.exit(7);
      case "print" -> System.out.println("A line for the author");
      case "garble" ->
          new FileOutputStream(FileDescriptor.out).write("Hello, pipe\n".getBytes(UTF_8));
      case "stray" -> {
        Thread stray = new Thread(() -> Runtime.getRuntime().halt(8));
        stray.start();
        stray.join();
      }
      case "crash" -> {
        Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        unsafe.setAccessible(true);
        unsafe
            .getType()
            .getMethod("putAddress", long.class, long.class)
            .invoke(unsafe.get(null), 0L, 0L);
      }
      case "leak" -> {
        while (true) {
          LEAKED.add(new long[1 << 23]);
        }
      }
      default -> {
        // It ignores interrupts as a busy loop does, and leaves the processor to the other tests.
        while (true) {
          Thread.interrupted();
          LockSupport.park();
        }
      }
    }
  }
}
