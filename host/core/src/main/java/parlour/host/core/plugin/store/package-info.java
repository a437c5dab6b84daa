/** The plug-ins folder, the verified copies of its files, and the ledger that processes share. */
@NullMarked
package parlour.host.core.plugin.store;

import org.jspecify.annotations.NullMarked;
