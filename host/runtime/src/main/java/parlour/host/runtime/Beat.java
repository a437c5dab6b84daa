package parlour.host.runtime;

import parlour.api.Scene;

/**
 * A picture to animate to.
 *
 * @param cue names the animation script
 * @param scene the picture
 */
public record Beat(String cue, Scene scene) {}
