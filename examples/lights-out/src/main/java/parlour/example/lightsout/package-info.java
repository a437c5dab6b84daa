/** A whole game in one file. */
@NullMarked
package parlour.example.lightsout;

import org.jspecify.annotations.NullMarked;
