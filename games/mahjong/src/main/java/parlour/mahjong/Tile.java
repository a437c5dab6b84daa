package parlour.mahjong;

import parlour.api.Spot;

/**
 * A tile on the table.
 *
 * @param spot {@code x,y,layer}: its top left corner in half tiles, and its layer from 0
 * @param face what it shows
 */
public record Tile(Spot spot, Face face) {}
