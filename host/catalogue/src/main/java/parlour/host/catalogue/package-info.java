/** Catalogues of plug-ins in the OSGi Repository XML format, and installing from them. */
@Export
@NullMarked
package parlour.host.catalogue;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
