/** Finds what is wrong with a theme. */
@NullMarked
package parlour.host.authoring.check;

import org.jspecify.annotations.NullMarked;
