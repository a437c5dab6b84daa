/** Makes what runs in this process match the plug-ins folder and the ledger. */
@Export
@NullMarked
package parlour.host.plugins.loader;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
