/** The host's one class of serial executor, and its daemon threads. */
@Export
@NullMarked
package parlour.host.base.thread;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
