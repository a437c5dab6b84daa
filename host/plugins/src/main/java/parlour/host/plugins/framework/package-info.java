/** Installs plug-ins in the OSGi framework of this process. */
@NullMarked
package parlour.host.plugins.framework;

import org.jspecify.annotations.NullMarked;
