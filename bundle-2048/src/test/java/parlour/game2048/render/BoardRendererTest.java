package parlour.game2048.render;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.classic;
import static parlour.game2048.Boards.ore;
import static parlour.game2048.Boards.play;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Look;
import parlour.api.Sprite;
import parlour.api.Text;
import parlour.game2048.engine.Board;

class BoardRendererTest {
  @Test
  void aTileKeepsItsKeyAsItSlides() {
    Board before = classic("0 0 8/0 0 0/0 0 0");
    Sprite start = tiles(before).get(0);
    Sprite end = tiles(play(before, "slide:left").state()).get(0);

    assertThat(end.key()).isEqualTo(start.key());
    assertThat(end.box().x()).isLessThan(start.box().x());
  }

  @Test
  void inOreEveryValueHasItsOwnPictureUnderItsNumber() {
    Look.Stack numbered = (Look.Stack) tiles(ore("16 0 0/0 0 0/0 0 0")).get(0).look();
    Look.Stack pictured = (Look.Stack) numbered.base();

    assertThat(List.of(pictured.base(), pictured.top(), numbered.top()))
        .containsExactly(Look.rank(3), Look.piece(3), Look.label(Text.plain(16L)));
  }

  @Test
  void aNumberTooLongForItsTileIsShownAsAPower() {
    Look.Stack tile = (Look.Stack) tiles(classic("1073741824 0 0/0 0 0/0 0 0")).get(0).look();

    assertThat(tile.top()).isEqualTo(Look.label(Text.plain("2^30")));
  }

  private static List<Sprite> tiles(Board board) {
    return new BoardRenderer()
        .draw(board).sprites().stream().filter(sprite -> sprite.tag().equals("tile")).toList();
  }
}
