package parlour.host.core.catalogue;

import java.util.List;
import parlour.host.core.plugin.Inspection;
import parlour.host.core.plugin.Plugin;

/** A plug-in and the libraries that it lacks, downloaded and verified but not yet installed. */
public interface Delivery extends AutoCloseable {
  /** What would be installed, for the player to agree to: libraries first, the plug-in last. */
  List<Inspection> contents();

  /** Installs all of it, and gives the plug-in's line. If that is refused, no library stays. */
  Plugin install();

  /** Deletes the downloads. */
  @Override
  void close();
}
