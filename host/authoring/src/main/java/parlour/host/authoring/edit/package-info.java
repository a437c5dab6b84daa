/** A theme while it is being made or edited, and the service behind the studio. */
@Export
@NullMarked
package parlour.host.authoring.edit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
