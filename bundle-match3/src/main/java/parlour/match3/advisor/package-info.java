/** Hints and autoplay, by trying each swap with imagined dice. */
@NullMarked
package parlour.match3.advisor;

import org.jspecify.annotations.NullMarked;
