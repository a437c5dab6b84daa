package parlour.host.worker;

import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.launcher.spi.EntryPoint;
import parlour.host.runtime.local.GameServices;
import parlour.host.runtime.wire.PipeFrame;

/** Serves the host over standard input and output, until the host closes the input or ends. */
@Component
public final class WorkerEntryPoint implements EntryPoint {
  private final HostedGame game;

  @Activate
  public WorkerEntryPoint(BundleContext context, @Reference GameServices services) {
    this.game = new HostedGame(context, services);
  }

  @Override
  public int run(String... arguments) {
    DataInputStream requests = new DataInputStream(System.in);
    RequestServer server = new RequestServer(game, new FileOutputStream(FileDescriptor.out));
    // A game that prints, or reads, must not disturb the frames.
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    try {
      while (true) {
        server.accept(PipeFrame.read(requests, Integer.MAX_VALUE));
      }
    } catch (IOException hostIsGone) {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      return 0;
    }
  }
}
