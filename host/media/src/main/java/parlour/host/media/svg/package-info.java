/** Reads SVG files as drawing programs save them, and rewrites them for jsvg. */
@NullMarked
package parlour.host.media.svg;

import org.jspecify.annotations.NullMarked;
