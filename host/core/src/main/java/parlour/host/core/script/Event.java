package parlour.host.core.script;

/** What happens to a sprite between one scene and the next. */
public enum Event {
  ENTER,
  MOVE,
  CHANGE,
  LEAVE
}
