package parlour.host.cli.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.DaemonThreads;

/**
 * Keeps a profile to one window. The first launch holds a lock and listens on a socket in a folder
 * that only its user can enter; a later one connects, sends its request, and exits. Where there are
 * no locks or no Unix-domain sockets, each launch opens a window.
 */
public final class SingleInstance {
  private static final MessageBundle TEXTS = MessageBundle.beside(SingleInstance.class);
  private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(20);
  private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
  private static final int MAX_REQUEST_BYTES = 1 << 20;

  private final Path home;
  private final Path socket;

  /**
   * Guards the window of the profile in {@code home}.
   *
   * @param privateFolder this process's own, for the socket; a profile's path may be too long
   */
  public SingleInstance(Path home, Path privateFolder) {
    this.home = home;
    this.socket = privateFolder.resolve("socket");
  }

  /**
   * Shows a request in the profile's window: in the open one, or else in {@code window}, which this
   * then runs until it is closed.
   *
   * @return whether it ran its own window
   */
  public boolean open(LaunchRequest request, MainWindow window) {
    Optional<Listener> listener;
    try {
      long start = System.nanoTime();
      for (listener = listenIfFirst(window); listener.isEmpty(); listener = listenIfFirst(window)) {
        if (send(request)) {
          return false;
        } else if (System.nanoTime() - start > TIMEOUT_NANOS) {
          throw TEXTS.error("no-answer");
        }
        LockSupport.parkNanos(RETRY_NANOS); // The other window is still starting, or just closing.
      }
    } catch (IOException | UnsupportedOperationException unavailable) {
      // Each save has a lock of its own, so a second window can do no harm.
      Logger.getLogger("parlour").info("Each launch opens its own window: " + unavailable);
      listener = Optional.empty();
    }
    try {
      window.run(request);
      return true;
    } finally {
      listener.ifPresent(Listener::close);
    }
  }

  /** Takes the lock and listens, unless another process has the lock. */
  private Optional<Listener> listenIfFirst(MainWindow window) throws IOException {
    FileChannel lock = FileChannel.open(lockFile(), CREATE, WRITE);
    try {
      if (tryLock(lock)) {
        return Optional.of(new Listener(lock, listen(window)));
      }
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
    lock.close();
    return Optional.empty();
  }

  private ServerSocketChannel listen(MainWindow window) throws IOException {
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    try {
      server.bind(UnixDomainSocketAddress.of(socket));
      Files.writeString(addressFile(), socket.toString());
    } catch (IOException e) {
      server.close();
      throw e;
    }
    DaemonThreads.start("single-instance", () -> accept(server, window));
    return server;
  }

  private static void accept(ServerSocketChannel server, MainWindow window) {
    try {
      while (true) {
        receive(server.accept(), window);
      }
    } catch (ClosedChannelException windowClosed) {
      // That is how this thread is told to end.
    } catch (IOException e) {
      Logger.getLogger("parlour").log(Level.WARNING, "A second launch cannot reach this one", e);
    }
  }

  private static void receive(SocketChannel client, MainWindow window) {
    try (client) {
      byte[] received = Channels.newInputStream(client).readNBytes(MAX_REQUEST_BYTES);
      window.show(LaunchRequestJson.read(new String(received, UTF_8)));
      client.write(ByteBuffer.allocate(1));
    } catch (IOException | RuntimeException e) {
      Logger.getLogger("parlour").log(Level.WARNING, "A second launch was not understood", e);
    }
  }

  private boolean send(LaunchRequest request) {
    try (SocketChannel channel =
        SocketChannel.open(UnixDomainSocketAddress.of(Files.readString(addressFile())))) {
      Channels.newOutputStream(channel).write(LaunchRequestJson.write(request).getBytes(UTF_8));
      channel.shutdownOutput();
      channel.configureBlocking(false);
      try (Selector answered = Selector.open()) {
        channel.register(answered, SelectionKey.OP_READ);
        answered.select(TimeUnit.NANOSECONDS.toMillis(TIMEOUT_NANOS));
      }
      return channel.read(ByteBuffer.allocate(1)) == 1;
    } catch (IOException | InvalidPathException noAnswer) {
      return false;
    }
  }

  private static boolean tryLock(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private Path lockFile() throws IOException {
    return Files.createDirectories(home).resolve("window.lock");
  }

  private Path addressFile() {
    return home.resolve("window.address");
  }

  /** What the first launch holds while its window is open. */
  private record Listener(FileChannel lock, ServerSocketChannel server) {
    void close() {
      try (lock) {
        server.close();
      } catch (IOException e) {
        // The process is about to end, which releases both.
      }
    }
  }
}
