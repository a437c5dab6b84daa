package parlour.solitaire.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import parlour.api.Outcome;
import parlour.api.Text;

/** Reads one of {@link Positions}' texts, however it is spaced, and names the first fault in it. */
final class PositionReader {
  private static final Pattern SPACES = Pattern.compile("[\\s,\\p{Z}\\p{Cf}\\uFE0E\\uFE0F]+");
  private static final String SUIT_SIGNS = "♣♦♥♠";
  private static final int LONGEST_QUOTE = 20;

  private final Set<Card> seen = new HashSet<>();
  private Game game;
  private int columns;
  private int line;

  /** A fault of the text. */
  private static final class Fault extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Text reason;

    Fault(String key, Object... arguments) {
      super(key, null, false, false);
      reason = Text.of(key, arguments);
    }
  }

  PositionReader(Game empty) {
    game = empty;
  }

  Outcome<Game> read(String position) {
    try {
      for (String text : position.toUpperCase(Locale.ROOT).split("/|\\R", -1)) {
        line++;
        readLine(text);
      }
      for (Card card : Card.pack()) {
        if (!seen.contains(card)) {
          throw new Fault("position.missing", Card.COUNT - seen.size(), card);
        }
      }
      return Outcome.of(game);
    } catch (Fault fault) {
      return new Outcome.Refused<>(fault.reason);
    }
  }

  private void readLine(String text) throws Fault {
    int colon = text.indexOf(':');
    List<String> words = words(text.substring(colon + 1));
    if (colon < 0 && words.isEmpty()) {
      return;
    }
    String label = String.join("", words(text.substring(0, Math.max(0, colon))));
    switch (label) {
      case "" -> readColumn(words);
      case "FOUNDATIONS", "FOUNDS" -> readFoundations(words);
      case "FREECELLS", "FC" -> readCells(words);
      case "WASTE" -> add(Area.WASTE, 0, cards(words));
      case "TALON", "STOCK" -> add(Area.STOCK, 0, Stock.turnedOver(cards(words)));
      default -> throw new Fault("position.label", line, quote(label));
    }
  }

  private void readColumn(List<String> words) throws Fault {
    if (columns == game.variant().columns()) {
      throw new Fault("position.columns", line, columns);
    }
    List<Card> cards = new ArrayList<>();
    int faceDown = 0;
    for (String word : words) {
      boolean isDown = word.startsWith("<") && word.endsWith(">");
      boolean mayBeDown = faceDown == cards.size() && cards.size() < words.size() - 1;
      if (isDown && !(mayBeDown && game.variant() == Variant.KLONDIKE)) {
        throw new Fault("position.face-down", line, quote(word));
      }
      faceDown += isDown ? 1 : 0;
      cards.add(take(card(isDown ? word.substring(1, word.length() - 1) : word)));
    }
    game = game.with(new Pile(Area.COLUMN, columns++, cards, faceDown));
  }

  private void readFoundations(List<String> words) throws Fault {
    for (String word : words) {
      int suit = word.indexOf('-') == 1 ? suit(word.charAt(0)) : -1;
      int top = suit < 0 || word.substring(2).equals("0") ? 0 : rank(word.substring(2));
      if (suit < 0 || top < 0) {
        throw new Fault("position.foundation", line, quote(word));
      }
      for (int rank = Card.ACE; rank <= top; rank++) {
        add(Area.FOUNDATION, suit, List.of(take(Card.of(rank, suit))));
      }
    }
  }

  private void readCells(List<String> words) throws Fault {
    for (int cell = 0; cell < words.size(); cell++) {
      if (!words.get(cell).equals("-")) {
        add(Area.CELL, cell, List.of(take(card(words.get(cell)))));
      }
    }
  }

  private void add(Area area, int number, List<Card> cards) throws Fault {
    List<Pile> piles = game.piles(area);
    if (number >= piles.size() || (area == Area.CELL && !piles.get(number).isEmpty())) {
      throw new Fault("position.no-room", line);
    }
    game = game.with(piles.get(number).plus(cards));
  }

  private List<Card> cards(List<String> words) throws Fault {
    List<Card> cards = new ArrayList<>();
    for (String word : words) {
      cards.add(take(card(word)));
    }
    return cards;
  }

  private Card card(String word) throws Fault {
    int last = word.length() - 1;
    if (last < 1 || rank(word.substring(0, last)) < 0 || suit(word.charAt(last)) < 0) {
      throw new Fault("position.card", line, quote(word));
    }
    return Card.of(rank(word.substring(0, last)), suit(word.charAt(last)));
  }

  private Card take(Card card) throws Fault {
    if (!seen.add(card)) {
      throw new Fault("position.twice", line, card);
    }
    return card;
  }

  /** A rank, or -1. */
  private static int rank(String text) {
    String letter = text.equals("10") ? "T" : text.equals("1") ? "A" : text;
    int index = letter.length() == 1 ? Card.RANK_LETTERS.indexOf(letter) : -1;
    return index < 0 ? -1 : index + 1;
  }

  /** A suit, or -1. */
  private static int suit(char symbol) {
    return Math.max(Card.SUIT_LETTERS.indexOf(symbol), SUIT_SIGNS.indexOf(symbol));
  }

  private static List<String> words(String text) {
    return SPACES.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  private static String quote(String word) {
    return word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "…" : word;
  }
}
