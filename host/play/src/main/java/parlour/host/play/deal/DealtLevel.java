package parlour.host.play.deal;

/**
 * The level of a pack that a game was dealt from. It holds the level's text, so the game outlives
 * the pack, and records go by that text alone.
 *
 * @param pack the pack's id
 * @param number its place in the pack when it was dealt, from 1
 * @param title its name, or the empty string
 * @param text what the game deals
 */
public record DealtLevel(String pack, int number, String title, String text) {}
