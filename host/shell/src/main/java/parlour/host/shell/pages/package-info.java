@NullMarked
package parlour.host.shell.pages;

import org.jspecify.annotations.NullMarked;
