/** Plays a theme's sounds, away from the window's thread. */
@NullMarked
package parlour.host.stage.sound;

import org.jspecify.annotations.NullMarked;
