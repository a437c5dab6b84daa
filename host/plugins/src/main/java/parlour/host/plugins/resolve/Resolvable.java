package parlour.host.plugins.resolve;

import java.util.List;

/** A bundle as far as resolving is concerned, whether it is installed or in a catalogue. */
public interface Resolvable {
  /** What it needs from others. */
  List<PluginRequirement> requirements();

  /** What it provides. */
  List<PluginCapability> capabilities();
}
