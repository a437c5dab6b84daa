package parlour.host.art.paint;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Shade;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.host.art.design.ThemeLimits;
import parlour.host.base.kind.LookKind;

/** Facts about a look that need no painting. */
final class Looks {
  private static final int[] COLOURS = {
    0xFFE8384F,
    0xFF2F7DE8,
    0xFFFFC928,
    0xFF35B458,
    0xFF9450DC,
    0xFFFF8A24,
    0xFF35CDE0,
    0xFFFF8CC3,
    0xFF0F8C86,
    0xFFDCD6F7,
    0xFFA5683C,
    0xFFB4DC32
  };

  static final int DEFAULT_COLOURS = COLOURS.length;

  private Looks() {}

  /** The colour of the host's shape or frame for a kind. */
  static int defaultColour(int kind) {
    return COLOURS[(kind % COLOURS.length + kind / COLOURS.length * 5) % COLOURS.length];
  }

  /** The same look, with each label's text turned into one line of plain words. */
  static Look withResolvedLabels(Look look, Function<Text, String> wording) {
    return switch (LookKind.of(look)) {
      case STACK -> {
        Look.Stack stack = (Look.Stack) look;
        yield withResolvedLabels(stack.base(), wording)
            .with(withResolvedLabels(stack.top(), wording), stack.part());
      }
      case LABEL -> {
        Look.Label label = (Look.Label) look;
        String words = wording.apply(label.text()).strip().replace('\n', ' ');
        yield Look.label(
            Text.plain(words.substring(0, Math.min(words.length(), ThemeLimits.TEXT))),
            label.ink());
      }
      case SURFACE, PIECE, RANK, ART, FILL, LINE, SHAPED_BOARD, INVISIBLE -> look;
    };
  }

  /** The words of a label that {@link #withResolvedLabels} gave. */
  static String words(Look.Label label) {
    return label.text().arguments().get(0).toString();
  }

  /** The looks that a stack is made of, from the bottom up. */
  static Stream<Look> layers(Look look) {
    return look instanceof Look.Stack stack
        ? Stream.concat(layers(stack.base()), layers(stack.top()))
        : Stream.of(look);
  }

  /** The look at the bottom of a stack. */
  static Look base(Look look) {
    return look instanceof Look.Stack stack ? base(stack.base()) : look;
  }

  /** The topmost piece in a look. */
  static Optional<Look> piece(Look look) {
    return layers(look).filter(Look.Piece.class::isInstance).reduce((lower, upper) -> upper);
  }

  /** Whether it casts a shadow. A game's art does not, since it may be a stain or a beam. */
  static boolean isRaised(Look look) {
    return switch (LookKind.of(look)) {
      case STACK -> isRaised(base(look));
      case SURFACE -> look == Surface.TILE || look == Surface.TILE_BACK;
      case PIECE, RANK, LABEL -> true;
      case ART, FILL, LINE, SHAPED_BOARD, INVISIBLE -> false;
    };
  }

  /** Whether nothing of it lies outside its box, so that it needs no bleed. */
  static boolean isFlush(Look look) {
    return switch (LookKind.of(look)) {
      case SURFACE -> !isRaised(look);
      case FILL, SHAPED_BOARD, INVISIBLE -> true;
      // A line is often rotated, and its edges are smooth only with clear pixels beyond them.
      case LINE, STACK, PIECE, RANK, LABEL, ART -> false;
    };
  }

  /** Adds to a cache key a look with resolved labels, and its shades. It is alike in every run. */
  static StringBuilder appendKey(StringBuilder key, Look look, Set<Shade> shades) {
    for (Shade shade : Shade.values()) {
      key.append(shades.contains(shade) ? '+' : '-');
    }
    return appendKey(key, look);
  }

  static StringBuilder appendKey(StringBuilder key, Box box) {
    key.append('[').append(box.x()).append(' ').append(box.y()).append(' ');
    return key.append(box.width()).append(' ').append(box.height()).append(']');
  }

  private static StringBuilder appendKey(StringBuilder key, Look look) {
    LookKind kind = LookKind.of(look);
    key.append(kind.name()).append(' ');
    return switch (kind) {
      case STACK -> {
        Look.Stack stack = (Look.Stack) look;
        yield appendKey(appendKey(appendKey(key, stack.base()), stack.part()), stack.top());
      }
      case LABEL -> {
        Look.Label label = (Look.Label) look;
        yield key.append(label.ink())
            .append(' ')
            .append(words(label).length())
            .append(' ')
            .append(words(label));
      }
      case SHAPED_BOARD -> {
        ((Look.ShapedBoard) look).parts().forEach(part -> appendKey(key, part));
        yield key.append(';');
      }
      case SURFACE -> key.append(((Surface) look).name());
      case PIECE -> key.append(((Look.Piece) look).kind());
      case RANK -> key.append(((Look.Rank) look).step());
      case ART -> key.append(((Look.Art) look).name());
      case FILL -> key.append(((Look.Fill) look).ink());
      case LINE -> key.append(((Look.Line) look).ink());
      case INVISIBLE -> key;
    };
  }
}
