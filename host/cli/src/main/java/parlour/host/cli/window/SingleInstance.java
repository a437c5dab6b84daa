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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.text.MessageBundle;

/**
 * Keeps a profile to one window. The first launch holds a lock and listens on a socket in a folder
 * that only its user can enter; a later one connects, sends its request, and exits.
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
    for (long start = System.nanoTime(); System.nanoTime() - start < TIMEOUT_NANOS; ) {
      boolean ran = false;
      try (FileChannel lock = FileChannel.open(lockFile(), CREATE, WRITE)) {
        if (tryLock(lock)) {
          ran = true;
          run(request, window);
          return true;
        }
      } catch (IOException unwritable) {
        // Nothing can be saved in such a profile, so a second window can do no harm.
        if (!ran) {
          window.run(request);
        }
        return true;
      }
      if (send(request)) {
        return false;
      }
      // The other window is still starting, or just closing.
      LockSupport.parkNanos(RETRY_NANOS);
    }
    throw TEXTS.error("no-answer");
  }

  private void run(LaunchRequest request, MainWindow window) throws IOException {
    try (ServerSocketChannel channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      Thread listener = new Thread(() -> listen(channel, window), "single-instance");
      listener.setDaemon(true);
      listener.start();
      window.run(request);
    }
  }

  private void listen(ServerSocketChannel channel, MainWindow window) {
    try {
      channel.bind(UnixDomainSocketAddress.of(socket));
      Files.writeString(addressFile(), socket.toString());
      while (true) {
        receive(channel.accept(), window);
      }
    } catch (ClosedChannelException windowClosed) {
      // That is how this thread is told to end.
    } catch (IOException e) {
      Logger.getLogger("parlour").log(Level.WARNING, "A second launch cannot reach us", e);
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
}
