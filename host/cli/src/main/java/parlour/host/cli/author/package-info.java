/** Starts a game or a theme, and reloads it as its author works. */
@NullMarked
package parlour.host.cli.author;

import org.jspecify.annotations.NullMarked;
