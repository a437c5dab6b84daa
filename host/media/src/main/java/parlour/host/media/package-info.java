/** Decodes the picture and sound files that people have. */
@NullMarked
package parlour.host.media;

import org.jspecify.annotations.NullMarked;
