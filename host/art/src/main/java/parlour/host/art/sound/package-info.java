/** Decodes the sound files of themes. */
@NullMarked
package parlour.host.art.sound;

import org.jspecify.annotations.NullMarked;
