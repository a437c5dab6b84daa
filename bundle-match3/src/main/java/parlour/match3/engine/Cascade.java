package parlour.match3.engine;

import java.util.List;

/** Waves and falls, one after the other, until the board is still. */
final class Cascade {
  /**
   * From this wave on, new pieces are chosen to make no line. Four kinds on a large board could
   * otherwise feed a cascade for minutes.
   */
  private static final int CALM_WAVE = 20;

  private final Play play;
  private final Board board;
  private final Gravity gravity;
  private int waves;

  Cascade(Play play) {
    this.play = play;
    board = play.board;
    gravity = new Gravity(play);
  }

  /** Plays out a swap that has just been made. */
  void followSwap(int first, int second) {
    Wave wave = new Wave(play, ++waves);
    if (Pair.fires(board.piece(first), board.piece(second))) {
      Pair.fire(play, wave, first, second);
    } else {
      List<Group> groups = Group.findAll(board);
      if (groups.isEmpty()) {
        return;
      }
      wave.clear(groups, cell -> cell == first || cell == second);
    }
    settle(wave, true);
  }

  /**
   * Fires every special that is not iced. This is no move of the player's, so it makes no combo.
   */
  void fireSpecials() {
    Wave wave = new Wave(play, ++waves);
    board.cells(cell -> board.isOpen(cell) && board.piece(cell).isSpecial()).forEach(wave::strike);
    settle(wave, false);
  }

  /** Plays out one blow to a cell. */
  void followBlow(int cell) {
    Wave wave = new Wave(play, ++waves);
    long before = play.scorer.score();
    wave.strike(cell);
    play.showPoints(cell, before);
    wave.beat("clear");
    settle(wave, true);
  }

  /** Plays out the lines that the belts have made, and takes the keys that they brought out. */
  void followBelts() {
    settle(new Wave(play, waves), true);
  }

  private void settle(Wave first, boolean isCombo) {
    Wave wave = first;
    while (true) {
      wave.finish();
      gravity.settle(waves >= CALM_WAVE);
      List<Group> groups = Group.findAll(board);
      List<Integer> lit = litBombs();
      if (groups.isEmpty() && lit.isEmpty()) {
        return;
      }
      if (isCombo) {
        play.scorer.comboReached(waves);
        play.show(Effect.Type.COMBO, Board.NOWHERE, waves);
      }
      wave = new Wave(play, ++waves);
      lit.forEach(wave::strike);
      wave.clear(groups, cell -> false);
    }
  }

  private List<Integer> litBombs() {
    return play.terms.variant().hasSpecials()
        ? board.cells(cell -> board.piece(cell).isLit())
        : List.of();
  }
}
