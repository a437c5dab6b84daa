package parlour.host.art.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.ShadowStrength;

/** Decides the shadow of each sprite from the shadows that already lie under it. */
public final class StackedShadows {
  /** Sprites are in one pile when they are offset by less than this share of their size. */
  private static final double PILE_OFFSET = 0.45;

  /** The most that the shadows of a pile add up to, counted in full shadows. */
  private static final double MAX_DARKNESS = 1.8;

  private final Map<Bucket, List<Caster>> casters = new HashMap<>();

  private record Caster(Box box, ShadowStrength shadow) {}

  /** A square of a grid that is as fine as a sprite is large, so that neighbours are soon found. */
  private record Bucket(int size, long column, long row) {}

  private StackedShadows() {}

  /** The shadow of each sprite, by its key. */
  public static Map<String, ShadowStrength> of(Scene scene) {
    StackedShadows piles = new StackedShadows();
    Map<String, ShadowStrength> shadows = new HashMap<>();
    scene.sprites().stream()
        .sorted(Comparator.comparingInt(Sprite::depth))
        .forEachOrdered(
            sprite ->
                shadows.put(
                    sprite.key(),
                    Looks.isRaised(sprite.look()) ? piles.add(sprite.box()) : ShadowStrength.FULL));
    return shadows;
  }

  private ShadowStrength add(Box box) {
    int size = (int) Math.round(Math.log(Math.max(box.width(), box.height())) / Math.log(2));
    long column = (long) Math.floor(Math.scalb(box.x(), -size));
    long row = (long) Math.floor(Math.scalb(box.y(), -size));
    double darkness = 0;
    for (int near = 0; near < 9; near++) {
      for (Caster under :
          casters.getOrDefault(
              new Bucket(size, column + near % 3 - 1, row + near / 3 - 1), List.of())) {
        darkness += isPiled(box, under.box()) ? under.shadow().strength() : 0;
      }
    }
    if (darkness + ShadowStrength.FAINT.strength() > MAX_DARKNESS) {
      return ShadowStrength.NONE;
    }
    ShadowStrength shadow = darkness < 1 ? ShadowStrength.FULL : ShadowStrength.FAINT;
    casters
        .computeIfAbsent(new Bucket(size, column, row), bucket -> new ArrayList<>())
        .add(new Caster(box, shadow));
    return shadow;
  }

  private static boolean isPiled(Box upper, Box lower) {
    return Math.abs(upper.x() - lower.x()) < PILE_OFFSET * upper.width()
        && Math.abs(upper.y() - lower.y()) < PILE_OFFSET * upper.height();
  }
}
