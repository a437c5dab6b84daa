package parlour.tiletray.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;

/**
 * Positions as people type them: the tiles, the tray and the shelf, as in {@code A@0,0,0 A@1,1,1
 * B@left,0 | A B | B}. A special tile ends in {@code +frozen3}, {@code +face-down}, {@code +locked}
 * or {@code +key}.
 */
public final class TrayNotation implements Notation<Table> {
  @Override
  public String write(Table table) {
    Board board = table.board();
    StringBuilder text = new StringBuilder();
    for (Tile tile : board.tiles()) {
      text.append(' ').append(tile.kind()).append('@').append(board.spotOf(tile));
      board.special(tile.id()).ifPresent(special -> text.append(suffix(special)));
    }
    // A cleared table is a lone bar, since blank text is refused as a slip.
    if (text.isEmpty() || !table.tray().tiles().isEmpty() || !table.shelf().isEmpty()) {
      text.append(part(table.tray().tiles()));
    }
    if (!table.shelf().isEmpty()) {
      text.append(part(table.shelf()));
    }
    return text.toString().strip();
  }

  @Override
  public Outcome<Table> read(String position, Setup setup) {
    return PositionReader.read(position, Modes.isProven(setup));
  }

  private static String suffix(Special special) {
    return "+" + special.type().word() + (special.triples() > 0 ? special.triples() : "");
  }

  private static String part(List<Tile> tiles) {
    return tiles.stream().map(tile -> " " + tile.kind()).collect(joining("", " |", ""));
  }
}
