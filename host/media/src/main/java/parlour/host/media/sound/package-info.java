/** Decodes the sound files of themes. */
@Export
@NullMarked
package parlour.host.media.sound;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
