/** Small boards that play a rule, and the choice of which one is due. */
@NullMarked
package parlour.host.shell.lessons;

import org.jspecify.annotations.NullMarked;
