/** Mahjong solitaire: its rules, layout files, dealer and solver. */
@NullMarked
package parlour.mahjong;

import org.jspecify.annotations.NullMarked;
