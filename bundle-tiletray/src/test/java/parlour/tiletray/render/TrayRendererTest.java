package parlour.tiletray.render;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.RULES;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.everyLayout;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.picks;
import static parlour.tiletray.Game.play;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.randomGame;
import static parlour.tiletray.Game.watch;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.tiletray.engine.Table;

class TrayRendererTest {
  private final TrayRenderer renderer = new TrayRenderer();

  @Test
  void whatLooksFreeIsFreeAndWhatIsFreeLooksFree() {
    for (Setup setup : everyLayout()) {
      Table start = deal(setup, 1);
      List<Move> proof = start.proof().moves(start);
      for (Table table : List.of(start, play(start, proof.subList(0, proof.size() / 2)))) {
        List<Sprite> sprites = renderer.draw(table).sprites();
        List<Move> open = new ArrayList<>();
        for (Sprite sprite : sprites) {
          if (sprite.spot().isPresent()) {
            boolean under = sprites.stream().anyMatch(other -> liesOn(other, sprite));
            assertThat(sprite.shades().contains(Shade.COVERED))
                .as(sprite::toString)
                .isEqualTo(under);
            if (!under
                && !table
                    .board()
                    .isBlocked(table.board().spots().indexOf(sprite.spot().orElseThrow()))) {
              open.add(new Move.Tap(sprite.spot().orElseThrow()));
            }
          }
        }
        assertThat(open).containsExactlyInAnyOrderElementsOf(picks(table));
      }
    }
  }

  @Test
  void hiddenFacesLeaveNoTraceInTheScene() {
    String seen = " A@0,0,1 B@left,1 A@4,0,1 B@6,0,1 | C C";
    assertThat(renderer.draw(position("A@0,0,0 B@left,0 C@5,0,0" + seen)))
        .isEqualTo(renderer.draw(position("C@0,0,0 A@left,0 B@5,0,0" + seen)));
  }

  @Test
  void aFaceDownTileLeavesNoTraceInTheScene() {
    assertThat(renderer.draw(position("A@0,0,0+face-down B@2,0,0+face-down | A A B B")))
        .isEqualTo(renderer.draw(position("B@0,0,0+face-down A@2,0,0+face-down | A A B B")));
  }

  @Test
  void theLayoutFillsTheWidthOfItsScene() {
    for (Setup setup : everyLayout()) {
      Scene scene = renderer.draw(deal(setup.with("proven", false), 1));
      double left =
          scene.sprites().stream()
              .filter(sprite -> sprite.spot().isPresent())
              .mapToDouble(sprite -> sprite.box().x())
              .min()
              .orElseThrow();

      assertThat(left / scene.width()).as(setup::toString).isLessThan(0.12);
    }
  }

  @Test
  void aPileIsFannedAndFaceDownButForItsTop() {
    List<Sprite> pile = tagged("pile", position("A@left,0 A@left,1 A@left,2"));
    assertThat(pile).map(Sprite::box).doesNotHaveDuplicates();
    assertThat(pile)
        .map(sprite -> sprite.look() == Surface.TILE_BACK)
        .containsExactly(true, true, false);
  }

  @Test
  void everyTileOfAClassicStackShowsItsEdge() {
    assertThat(tagged("edge", deal(CLASSIC, 1)))
        .map(Sprite::box)
        .hasSize(50)
        .doesNotHaveDuplicates();
  }

  @Test
  void aStackTooDeepToCountShowsItsNumber() {
    Table table = position("A@0,0,0 A@1,1,1 A@0,0,2 B@1,1,3 B@0,0,4 B@1,0,5");
    assertThat(tagged("depth", table)).map(Sprite::look).containsExactly(Look.label(Text.plain(6)));
    assertThat(tagged("depth", play(table, "tap:1,0,5"))).isEmpty();
  }

  @Test
  void aPickedTileKeepsItsKeySoThatItFlies() {
    Table table = position("A@0,0,0 | A | A");
    String key = tagged("tile", table).get(0).key();
    assertThat(tagged("held", play(table, "tap:0,0,0")).get(1).key()).isEqualTo(key);
  }

  @Test
  void theLastEmptySlotWarns() {
    Table table = position("A@0,0,0 B@2,0,0 C@4,0,0 C@6,0,0 | A A B B C");
    assertThat(tagged("warning", table)).isEmpty();
    assertThat(tagged("warning", play(table, "tap:4,0,0"))).hasSize(1);
  }

  @Test
  void everyPictureOfAGameHasOneSizeAndHoldsItsSprites() {
    for (Setup setup : List.of(CLASSIC, SUMMIT, level(1), level(30), level(48))) {
      Table start = deal(setup, 4);
      Scene first = renderer.draw(start);
      List<Table> pictures = new ArrayList<>();
      for (Table table : randomGame(start, 4)) {
        List<Move> moves = RULES.moves(table);
        if (!moves.isEmpty()) {
          watch(table, moves.get(0), (cue, beat) -> pictures.add(beat));
        }
        pictures.add(table);
      }
      watch(start, Move.parse("use:shuffle"), (cue, beat) -> pictures.add(beat));
      for (Table picture : pictures) {
        Scene scene = renderer.draw(picture);
        assertThat(List.of(scene.width(), scene.height()))
            .containsExactly(first.width(), first.height());
        assertThat(scene.sprites()).map(Sprite::key).doesNotHaveDuplicates();
        assertThat(scene.sprites()).allMatch(sprite -> isInside(sprite.box(), scene));
      }
    }
  }

  private List<Sprite> tagged(String tag, Table table) {
    return renderer.draw(table).sprites().stream()
        .filter(sprite -> sprite.tag().equals(tag))
        .toList();
  }

  private static boolean liesOn(Sprite upper, Sprite lower) {
    Box a = upper.box();
    Box b = lower.box();
    return upper.depth() > lower.depth()
        && a.x() < b.x() + b.width()
        && b.x() < a.x() + a.width()
        && a.y() < b.y() + b.height()
        && b.y() < a.y() + a.height();
  }

  private static boolean isInside(Box box, Scene scene) {
    return box.x() >= 0
        && box.y() >= 0
        && box.x() + box.width() <= scene.width()
        && box.y() + box.height() <= scene.height();
  }
}
