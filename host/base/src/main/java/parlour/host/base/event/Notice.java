package parlour.host.base.event;

import parlour.host.base.text.Message;

/**
 * Something that the player should know, though they did not ask.
 *
 * @param message what happened and what to do next
 * @param details for an engineer, behind a link and in the log; often empty
 */
public record Notice(Message message, String details) {}
