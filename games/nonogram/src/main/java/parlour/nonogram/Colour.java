package parlour.nonogram;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import parlour.api.Look;
import parlour.api.Spot;

/** The colours of a revealed picture, each with its letter in {@code pictures.txt} and its art. */
enum Colour {
  BLACK('k'),
  WHITE('w'),
  RED('r'),
  ORANGE('o'),
  YELLOW('y'),
  GREEN('g'),
  PINE('d'),
  BLUE('b'),
  SKY('s'),
  BROWN('n'),
  TAN('t'),
  PINK('p'),
  VIOLET('v'),
  GREY('e'),
  NIGHT('i'),
  CREAM('c');

  private static final List<Colour> RAINBOW = List.of(RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET);

  private final char letter;

  Colour(char letter) {
    this.letter = letter;
  }

  /** A square's colour. A picture that has none of its own is shown as a rainbow on cream. */
  static Colour of(Sheet sheet, Spot spot) {
    char square = Character.toLowerCase(sheet.picture().get(spot.row()).charAt(spot.column()));
    int band = RAINBOW.size() * (spot.row() + spot.column()) / (sheet.width() + sheet.height() - 1);
    return Arrays.stream(values())
        .filter(colour -> colour.letter == square)
        .findFirst()
        .orElse(sheet.isInPicture(spot) ? RAINBOW.get(band) : CREAM);
  }

  Look look() {
    return Look.art(name().toLowerCase(Locale.ROOT));
  }
}
