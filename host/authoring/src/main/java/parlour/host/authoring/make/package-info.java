/** Makes a theme from pictures or from one of KDE's, and packs it as a bundle. */
@NullMarked
package parlour.host.authoring.make;

import org.jspecify.annotations.NullMarked;
