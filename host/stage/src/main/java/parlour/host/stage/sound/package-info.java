/** Plays a theme's sounds, off the JavaFX thread. */
@NullMarked
package parlour.host.stage.sound;

import org.jspecify.annotations.NullMarked;
