/** The protocol between the host and a game's process: frames, requests and their JSON. */
@Export
@NullMarked
package parlour.host.runtime.wire;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
