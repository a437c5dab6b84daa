package parlour.mahjong;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import parlour.api.Look;

/** The 42 faces of a traditional set. Any two flowers match, and any two seasons. */
public enum Face {
  DOTS_1(0),
  DOTS_2(1),
  DOTS_3(2),
  DOTS_4(3),
  DOTS_5(4),
  DOTS_6(5),
  DOTS_7(6),
  DOTS_8(7),
  DOTS_9(8),
  BAMBOO_1(9),
  BAMBOO_2(10),
  BAMBOO_3(11),
  BAMBOO_4(12),
  BAMBOO_5(13),
  BAMBOO_6(14),
  BAMBOO_7(15),
  BAMBOO_8(16),
  BAMBOO_9(17),
  CHARACTERS_1(18),
  CHARACTERS_2(19),
  CHARACTERS_3(20),
  CHARACTERS_4(21),
  CHARACTERS_5(22),
  CHARACTERS_6(23),
  CHARACTERS_7(24),
  CHARACTERS_8(25),
  CHARACTERS_9(26),
  WIND_EAST(27),
  WIND_SOUTH(28),
  WIND_WEST(29),
  WIND_NORTH(30),
  DRAGON_RED(31),
  DRAGON_GREEN(32),
  DRAGON_WHITE(33),
  FLOWER_1(34),
  FLOWER_2(34),
  FLOWER_3(34),
  FLOWER_4(34),
  SEASON_1(35),
  SEASON_2(35),
  SEASON_3(35),
  SEASON_4(35);

  static final List<Face> ALL = List.of(values());

  /** How many tiles of a set match one another. */
  static final int ALIKE = 4;

  /** How many groups of matching tiles a set has. */
  static final int GROUPS = 36;

  private final String art = name().toLowerCase(Locale.ROOT).replace('_', '-');

  private final int group;

  Face(int group) {
    this.group = group;
  }

  /** The four tiles of a group. */
  static List<Face> tilesOf(int group) {
    List<Face> faces = ALL.stream().filter(face -> face.group() == group).toList();
    return faces.size() == ALIKE ? faces : Collections.nCopies(ALIKE, faces.get(0));
  }

  /** A number from 0 that is the same for faces that match. */
  int group() {
    return group;
  }

  /** Its two characters in a typed position: the initials of its name, as in b7 or dr. */
  String code() {
    return "" + art.charAt(0) + art.charAt(art.indexOf('-') + 1);
  }

  /** The picture of the face alone. */
  Look art() {
    return Look.art(art);
  }

  /** A whole tile with this face. */
  Look look() {
    return TileShape.BLANK.with(art(), TileShape.FACE);
  }
}
