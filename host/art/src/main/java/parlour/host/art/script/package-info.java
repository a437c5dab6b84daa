/** A game's animation scripts: what they mean, and how their file is read. */
@Export
@NullMarked
package parlour.host.art.script;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
