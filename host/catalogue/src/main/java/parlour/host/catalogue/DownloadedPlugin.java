package parlour.host.catalogue;

import java.util.List;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;

/** A plug-in and the libraries that it lacks, downloaded and verified but not yet installed. */
public interface DownloadedPlugin extends AutoCloseable {
  /** What would be installed, for the player to agree to: libraries first, the plug-in last. */
  List<InspectedPlugin> contents();

  /** Installs all of it, and gives the plug-in's line. If that is refused, no library stays. */
  Plugin install();

  /** Deletes the downloads. */
  @Override
  void close();
}
