/** The root of the scene: backdrop, tabs, the screen in view and the layers over it. */
@NullMarked
package parlour.host.shell.content;

import org.jspecify.annotations.NullMarked;
