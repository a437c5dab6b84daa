package parlour.host.runtime;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Text;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

/**
 * Checks what a game returns, so that none of it can hurt the host: no part is null, and all is
 * within limits that are far above any real game's. One instance checks one reply.
 */
public final class ReplyLimits {
  /** Sprites in one scene. */
  public static final int MAX_SPRITES = 25_000;

  /** A sprite's longer side, in multiples of its scene's. */
  public static final int MAX_SPRITE_SCALE = 8;

  /** Beats in one move. */
  public static final int MAX_BEATS = 5_000;

  /** Looks within looks, or texts within texts. */
  public static final int MAX_DEPTH = 100;

  /** Counters or notes in one standing; options, actions, chapters or lessons in one mode. */
  public static final int MAX_LINES = 1_000;

  /** Characters in one string that is shown. */
  public static final int MAX_TEXT_LENGTH = 10_000;

  /** Characters in any other string, such as a position or a state. */
  public static final int MAX_STRING_LENGTH = 8 << 20;

  /** Sprites, looks, moves and other parts in one reply, with all of its beats. */
  public static final int MAX_PARTS = 2_000_000;

  private static final MessageBundle TEXTS = MessageBundle.beside(ReplyLimits.class);

  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> record) {
          Method[] accessors =
              Stream.of(record.getRecordComponents())
                  .map(RecordComponent::getAccessor)
                  .toArray(Method[]::new);
          AccessibleObject.setAccessible(accessors, true);
          return List.of(accessors);
        }
      };

  private int parts;
  private int beats;

  /**
   * Gives back a value of the API's types or this package's, or a list or optional of such.
   *
   * @throws InvalidReplyException naming the limit, or the part that is null
   */
  public <T> T check(T value) {
    visit(value, "the result", 0);
    return value;
  }

  /** A game returned something that the host cannot use. */
  public static final class InvalidReplyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    InvalidReplyException(Message reason) {
      super(reason.toString());
      this.reason = reason;
    }

    /** What is wrong with it, as a clause. */
    public Message reason() {
      return reason;
    }
  }

  private void visit(@Nullable Object value, String name, int depth) {
    if (value == null) {
      throw new InvalidReplyException(TEXTS.message("limit.null", name));
    }
    require(++parts <= MAX_PARTS, "limit.parts", MAX_PARTS);
    require(depth <= MAX_DEPTH, "limit.depth", MAX_DEPTH);
    // Scenes are nearly all of a reply, so their types are spelled out; the rest are reflected.
    if (value instanceof Look.Stack stack) {
      visit(stack.base(), "a look's base", depth + 1);
      visit(stack.top(), "a look's top", depth + 1);
      visit(stack.part(), "a look's part", depth);
    } else if (value instanceof Text text) {
      shown(text.key(), "a text's key");
      for (Object argument : text.arguments()) {
        if (argument instanceof String words) {
          shown(words, "a text");
        } else {
          visit(argument, "a text", depth + 1);
        }
      }
    } else if (value instanceof Look.Label label) {
      visit(label.text(), "a label's text", depth);
      visit(label.ink(), "a label's ink", depth);
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresent(present -> visit(present, name, depth));
    } else if (value instanceof Scene scene) {
      require(scene.sprites().size() <= MAX_SPRITES, "limit.sprites", MAX_SPRITES);
      scene.sprites().forEach(sprite -> visit(sprite, scene));
    } else if (!(value instanceof Box || value instanceof Look.Piece || value instanceof Spot)) {
      visitOther(value, name, depth);
    }
  }

  private void visit(Sprite sprite, Scene scene) {
    shown(sprite.key(), "a sprite's key");
    shown(sprite.tag(), "a sprite's tag");
    visit(sprite.box(), "a sprite's box", 0);
    visit(sprite.look(), "a sprite's look", 0);
    visit(sprite.spot(), "a sprite's spot", 0);
    visit(sprite.name(), "a sprite's name", 0);
    visit(sprite.parent(), "a sprite's parent", 0);
    double side = Math.max(sprite.box().width(), sprite.box().height());
    require(
        side <= MAX_SPRITE_SCALE * Math.max(scene.width(), scene.height()),
        "limit.size",
        MAX_SPRITE_SCALE);
  }

  private void visitOther(Object value, String name, int depth) {
    if (value instanceof Beat) {
      require(++beats <= MAX_BEATS, "limit.beats", MAX_BEATS);
    } else if (value instanceof Standing standing) {
      require(
          Math.max(standing.counters().size(), standing.notes().size()) <= MAX_LINES,
          "limit.lines",
          MAX_LINES);
    }
    if (value instanceof String string) {
      require(string.length() <= MAX_STRING_LENGTH, "limit.text", MAX_STRING_LENGTH);
    } else if (value instanceof Collection<?> items) {
      items.forEach(item -> visit(item, name, depth));
    } else if (value instanceof Mode mode) {
      for (List<?> declared :
          List.of(mode.options(), mode.actions(), mode.chapters(), mode.lessons())) {
        require(declared.size() <= MAX_LINES, "limit.lines", MAX_LINES);
        visit(declared, name, depth);
      }
      visit(mode.scoreIcon(), name, depth);
    } else if (value instanceof Map<?, ?> map) {
      visit(map.values(), name, depth);
    } else if (value instanceof Record && !(value instanceof Message)) {
      for (Method accessor : ACCESSORS.get(value.getClass())) {
        if (!accessor.getReturnType().isPrimitive()) {
          visit(component(value, accessor), accessor.getName(), depth);
        }
      }
    }
  }

  private void shown(@Nullable String text, String name) {
    if (text == null) {
      throw new InvalidReplyException(TEXTS.message("limit.null", name));
    }
    require(text.length() <= MAX_TEXT_LENGTH, "limit.text", MAX_TEXT_LENGTH);
  }

  private static @Nullable Object component(Object record, Method accessor) {
    try {
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private static void require(boolean within, String key, int limit) {
    if (!within) {
      throw new InvalidReplyException(TEXTS.message(key, limit));
    }
  }
}
