package parlour.host.art.script;

/** What happens to a sprite between one scene and the next. */
public enum SpriteEvent {
  ENTER,
  MOVE,
  CHANGE,
  LEAVE
}
