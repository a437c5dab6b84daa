/** The services with which themes are started, checked, edited and exported. */
@NullMarked
package parlour.host.art.authoring;

import org.jspecify.annotations.NullMarked;
