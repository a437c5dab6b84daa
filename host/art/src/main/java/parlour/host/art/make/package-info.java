/** Makes a theme's bundle from a folder or zip. */
@NullMarked
package parlour.host.art.make;

import org.jspecify.annotations.NullMarked;
