/** Helps a theme's author: a folder to start from, and a checker. */
@NullMarked
package parlour.host.art.check;

import org.jspecify.annotations.NullMarked;
