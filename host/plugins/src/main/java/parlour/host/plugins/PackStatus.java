package parlour.host.plugins;

import java.util.List;
import java.util.Optional;
import parlour.host.base.text.Message;

/**
 * What is known of a level pack.
 *
 * @param game the id of the game that plays it, or that it waits for
 * @param playable how many levels can be played; 0 unless it is active
 * @param problems one for each level that cannot, with its number, line and cause
 */
public record PackStatus(Optional<String> game, int playable, List<Message> problems) {}
