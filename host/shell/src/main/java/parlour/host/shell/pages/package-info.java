/** Screens that are one scrolling column, and cells that load only while in view. */
@NullMarked
package parlour.host.shell.pages;

import org.jspecify.annotations.NullMarked;
