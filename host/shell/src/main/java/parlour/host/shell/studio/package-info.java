/** The studio, in which a player makes a theme from pictures. */
@NullMarked
package parlour.host.shell.studio;

import org.jspecify.annotations.NullMarked;
