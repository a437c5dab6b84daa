package parlour.host.art.paint;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Shade;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.host.art.design.ThemeLimits;

/** What can be told of a look without painting it. */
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
    if (look instanceof Look.Stack stack) {
      return withResolvedLabels(stack.base(), wording)
          .with(withResolvedLabels(stack.top(), wording), stack.part());
    } else if (look instanceof Look.Label label) {
      String words = wording.apply(label.text()).strip().replace('\n', ' ');
      return Look.label(Text.plain(words.substring(0, Math.min(words.length(), ThemeLimits.TEXT))));
    }
    return look;
  }

  /** The words of a label that has been {@link #withResolvedLabels}. */
  static String words(Look.Label label) {
    return label.text().arguments().get(0).toString();
  }

  /** The look at the bottom of a stack. */
  static Look base(Look look) {
    return look instanceof Look.Stack stack ? base(stack.base()) : look;
  }

  /** The topmost piece in a look. */
  static Optional<Look.Piece> piece(Look look) {
    if (look instanceof Look.Stack stack) {
      return piece(stack.top()).or(() -> piece(stack.base()));
    }
    return look instanceof Look.Piece piece ? Optional.of(piece) : Optional.empty();
  }

  /** Whether it casts a shadow. A game's art does not, since it may be a stain or a beam. */
  static boolean isRaised(Look look) {
    Look base = base(look);
    return base instanceof Surface surface
        ? surface == Surface.TILE || surface == Surface.TILE_BACK
        : !(base instanceof Look.Art);
  }

  /** The colours of a surface or a rank. */
  static SurfaceColours coloursOf(PaintContext context, Look look) {
    return look instanceof Look.Rank rank
        ? SurfaceColours.of(context.theme(), context.game(), rank.step())
        : SurfaceColours.of(context.theme(), context.game(), (Surface) look);
  }

  /** Adds what tells a worded look and its shades from all others, the same in every run. */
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
    if (look instanceof Look.Stack stack) {
      appendKey(key.append('('), stack.base());
      return appendKey(appendKey(key, stack.part()), stack.top()).append(')');
    } else if (look instanceof Look.Label label) {
      return key.append("label ").append(words(label).length()).append(' ').append(words(label));
    } else if (look instanceof Look.Piece piece) {
      return key.append("piece ").append(piece.kind());
    } else if (look instanceof Look.Rank rank) {
      return key.append("rank ").append(rank.step());
    } else if (look instanceof Look.Art art) {
      return key.append("art ").append(art.name());
    }
    return key.append(((Surface) look).name());
  }
}
