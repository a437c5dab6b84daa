package parlour.host.runtime;

import parlour.api.Pack;

/**
 * An installed file of levels, as its game has read it.
 *
 * @param id the file's name without its extension, in lower case and with hyphens
 * @param game the id of the game that plays it
 * @param name the title that the file gives itself, or else the file's name
 * @param pack has at least one level that can be played
 */
public record LevelPack(String id, String game, String name, Pack pack) {}
