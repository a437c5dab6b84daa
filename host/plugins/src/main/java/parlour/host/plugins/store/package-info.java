/** The plug-ins folder, the verified copies of its files, and the registry of decisions. */
@NullMarked
package parlour.host.plugins.store;

import org.jspecify.annotations.NullMarked;
