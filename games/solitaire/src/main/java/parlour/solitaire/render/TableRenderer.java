package parlour.solitaire.render;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.solitaire.engine.Area;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Pile;

/** Draws the table: the places of the piles, and the cards on them. */
public final class TableRenderer implements Renderer<Game> {
  private static final int PLACE_DEPTH = 1;
  private static final int CARD_DEPTH = 2;

  @Override
  public Scene draw(Game game) {
    TableLayout layout = new TableLayout(game);
    Box whole = layout.whole();
    List<Sprite> sprites = new ArrayList<>(List.of(Sprite.of("table", whole, Surface.BOARD)));
    if (game.figure() > 0) {
      sprites.addAll(WinFigures.draw(game.figure(), whole));
    } else {
      for (Pile pile : game.piles()) {
        sprites.add(place(game, layout, pile));
        for (int index = 0; index < pile.size(); index++) {
          sprites.add(card(layout, pile, index));
        }
      }
    }
    return new Scene(whole.width(), whole.height(), sprites);
  }

  /** A card keeps its key wherever it goes, so that it is seen to travel. */
  static Sprite card(Card card, Box box, Look look, int height) {
    return Sprite.of(card.toString(), box, look).withDepth(CARD_DEPTH + height).withTag("card");
  }

  private static Sprite place(Game game, TableLayout layout, Pile pile) {
    Look look =
        switch (pile.area()) {
          case STOCK -> game.talon().isEmpty() ? Surface.CELL : marked("recycle");
          case FOUNDATION -> marked(Card.suitName(pile.number()) + "-outline");
          case WASTE, CELL, COLUMN -> Surface.CELL;
        };
    Sprite place =
        Sprite.of("place-" + pile.spot(), layout.place(pile).inset(0.02), look)
            .withDepth(PLACE_DEPTH)
            .withTag("place");
    return pile.isEmpty()
        ? place.withSpot(pile.spot()).withName(Text.of("empty." + pile.area().id()))
        : place;
  }

  private static Look marked(String mark) {
    return Surface.CELL.with(Look.art(mark), Box.UNIT.inset(0.2));
  }

  private static Sprite card(TableLayout layout, Pile pile, int index) {
    Card card = pile.cards().get(index);
    boolean faceUp = pile.isFaceUp(index);
    Sprite sprite =
        card(card, layout.card(pile, index), faceUp ? CardLooks.face(card) : CardLooks.BACK, index);
    boolean inColumn = pile.area() == Area.COLUMN;
    if (index == pile.size() - 1 || (inColumn && faceUp)) {
      sprite =
          sprite
              .withSpot(pile.spot(index))
              .withName(faceUp ? card.name() : Text.of("stock", pile.size()));
    }
    return inColumn && index > pile.faceDown()
        ? sprite.withParent(pile.cards().get(index - 1).toString())
        : sprite;
  }
}
