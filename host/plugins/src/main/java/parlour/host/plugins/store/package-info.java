/** The plug-ins folder, the verified copies of its files, and the ledger that processes share. */
@Export
@NullMarked
package parlour.host.plugins.store;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
