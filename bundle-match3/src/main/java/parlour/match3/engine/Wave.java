package parlour.match3.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * All that is cleared between one fall and the next: lines first, then the specials in them, then
 * the specials that those hit, and so on.
 *
 * <p>A wave strikes each cell at most once. That one rule is why a cell in two lines counts once, a
 * special fires once, a new special outlives the wave that made it, and a piece outlives its ice.
 */
final class Wave {
  private final Play play;
  private final Board board;
  private final int number;
  private final boolean[] struck;
  private final List<Blast> primed = new ArrayList<>();

  /** Starts the wave with this number in its move, from 1. */
  Wave(Play play, int number) {
    this.play = play;
    this.number = number;
    board = play.board;
    struck = new boolean[board.size()];
  }

  /** Clears the groups, and leaves the specials that they earn. */
  void clear(List<Group> groups, IntPredicate swapped) {
    for (Group group : groups) {
      long before = play.scorer.score();
      Piece.Type reward = play.terms.variant().hasSpecials() ? group.reward() : Piece.Type.NONE;
      if (reward == Piece.Type.NONE) {
        for (Line line : group.lines()) {
          for (int index = 0; index < line.length(); index++) {
            strike(line.cell(index));
          }
        }
      } else {
        merge(group.homes(board, swapped), reward, group.kind());
      }
      play.showPoints(group.middle(), before);
    }
    beat("clear");
  }

  /** Fires what is primed, and whatever that primes in turn. */
  void finish() {
    while (!primed.isEmpty()) {
      launchRockets();
      List<Blast> firing = List.copyOf(primed);
      long before = play.scorer.score();
      for (Blast blast : firing) {
        if (blast.shape() == Blast.Shape.COMMONEST_KIND) {
          seekCommonestKind(blast.cell());
        }
      }
      primed.subList(0, firing.size()).clear();
      firing.forEach(this::fire);
      play.showPoints(firing.get(0).cell(), before);
      beat("blast");
    }
    play.scorer.waveEnded();
  }

  /** Deals one blow to a cell. */
  void strike(int cell) {
    if (struck[cell]) {
      return;
    }
    switch (board.terrain()[cell]) {
      case OPEN -> strikePiece(cell);
      case ICE, STONE, BOULDER, MOSS, CRATE_2, CRATE_3 -> wear(cell);
      case CRATE_1 -> {
        wear(cell);
        prime(Blast.of(play.newPiece(Piece.Type.ROCKET, Piece.NO_KIND), cell));
      }
      case HOLE -> {}
    }
  }

  /**
   * Clears a piece without firing it, with a blow to the jelly under it and the obstacles around.
   */
  void take(int cell) {
    struck[cell] = true;
    play.scorer.pieceCleared(board.piece(cell), number);
    board.put(cell, Piece.NONE);
    if (board.jelly()[cell] > 0) {
      board.jelly()[cell]--;
      play.scorer.obstacleHit();
    }
    int column = board.column(cell);
    chip(cell - board.columns());
    chip(cell + board.columns());
    chip(column > 0 ? cell - 1 : Board.NOWHERE);
    chip(column < board.columns() - 1 ? cell + 1 : Board.NOWHERE);
  }

  void prime(Blast blast) {
    primed.add(blast);
  }

  /** Shows sparks flying from a colour bomb to its targets. */
  void sendSparks(int from, List<Integer> targets) {
    List<Effect> sparks = new ArrayList<>();
    while (sparks.size() < targets.size()) {
      sparks.add(play.show(Effect.Type.SPARK, from, 0));
    }
    beat("charge");
    for (int index = 0; index < targets.size(); index++) {
      play.carry(sparks.get(index), targets.get(index));
    }
    beat("seek");
  }

  /** Shows the board, with the specials that are yet to fire still in their cells. */
  void beat(String cue) {
    for (Blast blast : primed) {
      if (!blast.source().isNone()) {
        play.show(Effect.Type.PRIMED, blast.cell(), blast.source());
      }
    }
    play.beat(cue);
  }

  private void merge(List<Integer> cells, Piece.Type reward, int kind) {
    // An iced piece and a bomb both stay in their cells, so the special must go elsewhere.
    int home =
        cells.stream()
            .filter(cell -> board.isOpen(cell) && !board.holds(cell, Piece.Type.BOMB))
            .findFirst()
            .orElse(Board.NOWHERE);
    for (int cell : cells) {
      if (board.isLoose(cell)) {
        play.show(Effect.Type.MERGING, home, board.piece(cell));
      }
      strike(cell);
    }
    if (home != Board.NOWHERE) {
      board.put(home, play.newPiece(Piece.Type.PLAIN, kind).as(reward));
      play.scorer.specialMade(reward);
    }
  }

  private void strikePiece(int cell) {
    Piece piece = board.piece(cell);
    if (piece.type() == Piece.Type.KEY) {
      return;
    }
    take(cell);
    if (piece.type() == Piece.Type.BOMB) {
      board.put(cell, piece.as(Piece.Type.LIT_BOMB));
    }
    if (piece.type() != Piece.Type.PLAIN) {
      prime(Blast.of(piece, cell));
    }
  }

  private void chip(int cell) {
    if (cell >= 0 && cell < board.size() && board.terrain()[cell].isSolid()) {
      strike(cell);
    }
  }

  private void wear(int cell) {
    struck[cell] = true;
    board.terrain()[cell] = board.terrain()[cell].worn();
    play.scorer.obstacleHit();
  }

  /** Flies each primed rocket to its target, where it is then an ordinary blast. */
  private void launchRockets() {
    if (primed.stream().noneMatch(Blast::homing)) {
      return;
    }
    Homing homing = new Homing(play, struck);
    Map<Effect, Integer> targets = new LinkedHashMap<>();
    for (int index = 0; index < primed.size(); index++) {
      Blast blast = primed.get(index);
      if (blast.homing()) {
        Blast arrived = homing.aim(blast);
        primed.set(index, arrived);
        int heading = heading(blast.cell(), arrived.cell());
        targets.put(play.show(Effect.Type.FLIGHT, blast.cell(), heading), arrived.cell());
      }
    }
    beat("launch");
    targets.forEach(play::carry);
    beat("fly");
  }

  private int heading(int from, int to) {
    int right = board.column(to) - board.column(from);
    return (int) Math.toDegrees(StrictMath.atan2(right, board.row(from) - board.row(to)));
  }

  private void fire(Blast blast) {
    if (blast.shape() == Blast.Shape.COMMONEST_KIND) {
      return;
    }
    play.show(blast.effect(), blast.cell(), blast.reach());
    for (int cell = 0; cell < board.size(); cell++) {
      if (blast.covers(board, cell)) {
        strike(cell);
      }
    }
  }

  private void seekCommonestKind(int from) {
    List<Integer> targets = commonestKind();
    sendSparks(from, targets);
    targets.forEach(this::strike);
  }

  /** The cells of the kind that has the most pieces which this wave has not struck. */
  List<Integer> commonestKind() {
    List<Integer> targets = List.of();
    for (int kind = 0; kind < play.terms.kinds(); kind++) {
      int sought = kind;
      List<Integer> alike = board.cells(cell -> !struck[cell] && board.kind(cell) == sought);
      targets = alike.size() > targets.size() ? alike : targets;
    }
    return targets;
  }
}
