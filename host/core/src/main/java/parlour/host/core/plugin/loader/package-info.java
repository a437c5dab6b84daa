/** Makes what runs in this process match the plug-ins folder and the ledger. */
@NullMarked
package parlour.host.core.plugin.loader;

import org.jspecify.annotations.NullMarked;
