package parlour.match3.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import parlour.api.Box;
import parlour.api.Dice;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.match3.Match3;
import parlour.match3.Match3Test;
import parlour.match3.engine.Game;
import parlour.match3.engine.Games;
import parlour.match3.engine.Variant;
import parlour.match3.engine.WatchedMove;

class BoardRendererTest {
  private final BoardRenderer renderer = new BoardRenderer();

  @Test
  void everyCellButAHoleCanBeReachedAndHasAName() {
    Scene scene = renderer.draw(Games.typed(Variant.ADVENTURE, "a-*&/.#b^~/c%d"));

    assertThat(scene.sprites())
        .filteredOn(sprite -> sprite.spot().isPresent())
        .extracting(sprite -> sprite.spot().orElseThrow() + " " + sprite.name().orElseThrow().key())
        .containsExactly(
            "0,0 piece.row-stripe",
            "0,1 piece.colour-bomb",
            "0,2 piece.key",
            "1,1 piece.stone",
            "1,2 piece.jelly-1",
            "2,0 ",
            "2,1 piece.boulder",
            "2,2 ");
  }

  @Test
  void aBoardWithHolesHasTheirShape() {
    Sprite ground = renderer.draw(Games.typed(Variant.BLITZ, ".aaba/cd.cd/bcd..")).sprites().get(0);
    assertThat(((Look.ShapedBoard) ground.look()).parts())
        .extracting(
            run ->
                Math.round(run.x() * ground.box().width())
                    + "+"
                    + (int) (run.width() * ground.box().width()))
        .containsExactly("1+4", "0+2", "3+2", "0+3");
  }

  @Test
  void newPiecesStartOutOfSightAndTheOthersWhereTheyWere() {
    Game game = Games.typed(Variant.CLASSIC, "bcde/cdeb/aaba/dbcd");
    WatchedMove watched = WatchedMove.of(game, Move.parse("swap:2,2:2,3"), Dice.of(1));
    int spawn = watched.cues().indexOf("spawn");

    List<Sprite> arrivals = new ArrayList<>(renderer.draw(watched.pictures().get(spawn)).sprites());
    Set<Box> before = new HashSet<>();
    renderer
        .draw(watched.pictures().get(spawn - 1))
        .sprites()
        .forEach(old -> before.add(old.box()));
    arrivals.removeIf(sprite -> before.contains(sprite.box()));

    assertThat(arrivals)
        .hasSize(3)
        .allMatch(sprite -> sprite.box().y() + sprite.box().height() <= 0);
  }

  @Test
  void everyBeatHasUniqueKeysAndAllItsArtAndTexts() throws IOException {
    Set<String> art = new TreeSet<>();
    Set<String> keys = new TreeSet<>();
    for (Scene scene : scenesOfEveryEffect()) {
      assertThat(scene.sprites().stream().map(Sprite::key).distinct().count())
          .isEqualTo(scene.sprites().size());
      for (Sprite sprite : scene.sprites()) {
        collect(sprite.look(), art, keys);
        sprite.name().ifPresent(name -> keys.add(name.key()));
      }
    }
    keys.remove("");

    assertThat(art)
        .contains(
            "rainbow",
            "spark",
            "explosion",
            "row-beam",
            "column-beam",
            "lit-bomb",
            "banner",
            "burst",
            "belt-arrow-down",
            "crate-2",
            "moss")
        .allMatch(name -> Match3.class.getResource("art/" + name + ".svg") != null);
    assertThat(Match3Test.texts("texts").stringPropertyNames()).containsAll(keys);
  }

  private List<Scene> scenesOfEveryEffect() {
    Game game =
        Games.typed(Variant.ADVENTURE, "a-b|c+d+*/e&e^**/aba~c~~b/#d%ed/bc!!c+/b>a>dv1@/2!a-@.");
    return Games.RULES.moves(game).stream()
        .flatMap(move -> WatchedMove.of(game, move, Dice.of(1)).pictures().stream())
        .map(renderer::draw)
        .toList();
  }

  private static void collect(Look look, Set<String> art, Set<String> keys) {
    if (look instanceof Look.Art picture) {
      art.add(picture.name());
    } else if (look instanceof Look.Label label) {
      keys.add(label.text().key());
    } else if (look instanceof Look.Stack stack) {
      collect(stack.base(), art, keys);
      collect(stack.top(), art, keys);
    }
  }
}
