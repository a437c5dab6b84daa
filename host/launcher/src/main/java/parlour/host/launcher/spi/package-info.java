/** The services by which the launcher and the bundles meet. The system bundle exports them. */
@NullMarked
package parlour.host.launcher.spi;

import org.jspecify.annotations.NullMarked;
