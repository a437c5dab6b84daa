package parlour.host.core.window;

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
import parlour.host.core.text.Phrasebook;

/**
 * Keeps a profile to one window. The first launch holds a lock and listens on a socket in a folder
 * that only its user can enter; a later one rings, hands its request over, and ends.
 */
public final class Doorbell {
  private static final Phrasebook TEXTS = Phrasebook.beside(Doorbell.class);
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(20);
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(50);
  private static final int MOST_BYTES = 1 << 20;

  private final Path home;
  private final Path socket;

  /**
   * Makes the doorbell of a profile.
   *
   * @param privateFolder this process's own, for the socket; a profile's path may be too long
   */
  public Doorbell(Path home, Path privateFolder) {
    this.home = home;
    this.socket = privateFolder.resolve("door");
  }

  /**
   * Shows a request in the profile's window: in the open one, or else in {@code own}, which this
   * then runs until it is closed.
   *
   * @return whether it ran its own window
   */
  public boolean open(Request request, Window own) {
    for (long start = System.nanoTime(); System.nanoTime() - start < PATIENCE; ) {
      boolean ran = false;
      try (FileChannel lock = FileChannel.open(lockFile(), CREATE, WRITE)) {
        if (isFree(lock)) {
          ran = true;
          run(request, own);
          return true;
        }
      } catch (IOException unwritable) {
        // Nothing can be saved in such a profile, so a second window can do no harm.
        if (!ran) {
          own.run(request);
        }
        return true;
      }
      if (ring(request)) {
        return false;
      }
      // The other window is still starting, or just closing.
      LockSupport.parkNanos(PAUSE);
    }
    throw TEXTS.refusal("no-answer");
  }

  private void run(Request request, Window own) throws IOException {
    try (ServerSocketChannel door = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      Thread porter = new Thread(() -> listen(door, own), "doorbell");
      porter.setDaemon(true);
      porter.start();
      own.run(request);
    }
  }

  private void listen(ServerSocketChannel door, Window own) {
    try {
      door.bind(UnixDomainSocketAddress.of(socket));
      Files.writeString(addressFile(), socket.toString());
      while (true) {
        answer(door.accept(), own);
      }
    } catch (ClosedChannelException windowClosed) {
      // That is how this thread is told to end.
    } catch (IOException e) {
      Logger.getLogger("parlour").log(Level.WARNING, "A second launch cannot reach us", e);
    }
  }

  private static void answer(SocketChannel visitor, Window own) {
    try (visitor) {
      byte[] said = Channels.newInputStream(visitor).readNBytes(MOST_BYTES);
      own.show(RequestJson.read(new String(said, UTF_8)));
      visitor.write(ByteBuffer.allocate(1));
    } catch (IOException | RuntimeException e) {
      Logger.getLogger("parlour").log(Level.WARNING, "A second launch was not understood", e);
    }
  }

  private boolean ring(Request request) {
    try (SocketChannel door =
        SocketChannel.open(UnixDomainSocketAddress.of(Files.readString(addressFile())))) {
      Channels.newOutputStream(door).write(RequestJson.write(request).getBytes(UTF_8));
      door.shutdownOutput();
      door.configureBlocking(false);
      try (Selector answered = Selector.open()) {
        door.register(answered, SelectionKey.OP_READ);
        answered.select(TimeUnit.NANOSECONDS.toMillis(PATIENCE));
      }
      return door.read(ByteBuffer.allocate(1)) == 1;
    } catch (IOException | InvalidPathException noAnswer) {
      return false;
    }
  }

  private static boolean isFree(FileChannel lock) throws IOException {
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
