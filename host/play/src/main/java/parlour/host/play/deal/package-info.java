/** What a game starts from: asked for, checked, and shared. */
@Export
@NullMarked
package parlour.host.play.deal;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
