/** What every screen stands in and leans on: navigation, cards, toasts, the theme and errands. */
@NullMarked
package parlour.host.shell.content;

import org.jspecify.annotations.NullMarked;
