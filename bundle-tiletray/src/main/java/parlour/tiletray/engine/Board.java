package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.api.Spot;

/**
 * The tiles on the board and in the side piles. A tile's id is its index here.
 *
 * @param spots where tiles lay at the start, bottom up; every state of a game shares this list
 * @param faces a letter for each spot, or a dot once its tile is taken
 * @param specials the special tiles by id, or null if there are none. Null is left out of the JSON,
 *     so a board of plain tiles is saved exactly as release 1.0.0 saved it
 */
public record Board(List<Spot> spots, String faces, @Nullable List<Special> specials) {
  private static final char TAKEN = '.';
  private static final char FACE_DOWN = '?';

  /** Whether that tile still lies here. */
  public boolean has(int id) {
    return id >= 0 && id < faces.length() && faces.charAt(id) != TAKEN;
  }

  /** The tile with that id, which still lies here. */
  public Tile tile(int id) {
    return new Tile(id, faces.charAt(id));
  }

  /** Where a tile of this board lies, or lay. */
  public Spot spotOf(Tile tile) {
    return spots.get(tile.id());
  }

  /** The tiles that still lie here, bottom up. */
  public List<Tile> tiles() {
    List<Tile> tiles = new ArrayList<>(faces.length());
    for (int id = 0; id < faces.length(); id++) {
      if (has(id)) {
        tiles.add(tile(id));
      }
    }
    return tiles;
  }

  /** The special tiles, by id. */
  public List<Special> specialTiles() {
    return specials == null ? List.of() : specials;
  }

  /** What is special about a tile, if anything is. */
  public Optional<Special> special(int id) {
    for (Special special : specialTiles()) {
      if (special.id() == id) {
        return Optional.of(special);
      }
    }
    return Optional.empty();
  }

  /** Whether a tile is a special one of that type. */
  public boolean is(int id, Special.Type type) {
    return special(id).filter(special -> special.type() == type).isPresent();
  }

  /** Whether a tile is frozen or locked. */
  public boolean isBlocked(int id) {
    return special(id).filter(Special::blocks).isPresent();
  }

  /** Whether this is the picture in the middle of a shuffle. */
  public boolean isBeingShuffled() {
    return faces.indexOf(FACE_DOWN) >= 0;
  }

  int size() {
    int size = 0;
    for (int id = 0; id < faces.length(); id++) {
      size += has(id) ? 1 : 0;
    }
    return size;
  }

  /** How many more triples thaw a tile; 0 unless it is frozen. */
  int triplesToThaw(int id) {
    return special(id).map(Special::triples).orElse(0);
  }

  int count(Special.Type type) {
    return (int) specialTiles().stream().filter(special -> special.type() == type).count();
  }

  /** The ids of the tiles that are free and neither frozen nor locked, bottom up. */
  List<Integer> pickable() {
    Cover cover = new Cover(this);
    List<Integer> ids = new ArrayList<>();
    for (int id = 0; id < faces.length(); id++) {
      if (has(id) && cover.isFree(id) && !isBlocked(id)) {
        ids.add(id);
      }
    }
    return ids;
  }

  /** The rule itself. {@link Cover} answers the same for all tiles at once. */
  boolean isFree(int id) {
    for (int other = id + 1; other < faces.length(); other++) {
      if (has(other) && Spots.covers(spots.get(other), spots.get(id))) {
        return false;
      }
    }
    return true;
  }

  Board without(int id) {
    char[] fewer = faces.toCharArray();
    fewer[id] = TAKEN;
    return withFaces(new String(fewer)).withoutSpecials(special -> special.id() == id);
  }

  Board withFaces(String others) {
    return new Board(spots, others, specials);
  }

  Board withSpecials(List<Special> others) {
    return new Board(spots, faces, others.isEmpty() ? null : List.copyOf(others));
  }

  Board withoutSpecials(Predicate<Special> ended) {
    return specials == null
        ? this
        : withSpecials(specials.stream().filter(ended.negate()).toList());
  }

  /** The same spots, with these kinds on the tiles that are left, bottom up. */
  Board withKinds(List<Character> kinds) {
    char[] redealt = faces.toCharArray();
    int next = 0;
    for (int id = 0; id < redealt.length; id++) {
      if (has(id)) {
        redealt[id] = kinds.get(next++);
      }
    }
    return withFaces(new String(redealt));
  }

  Board faceDown() {
    return withFaces(faces.replaceAll("[A-Z]", String.valueOf(FACE_DOWN)));
  }
}
