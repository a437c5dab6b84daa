/** The base of the screens that are one scrolling column. */
@NullMarked
package parlour.host.shell.pages;

import org.jspecify.annotations.NullMarked;
