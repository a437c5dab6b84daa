/** Moves work between the JavaFX thread and background threads. */
@NullMarked
package parlour.host.shell.tasks;

import org.jspecify.annotations.NullMarked;
