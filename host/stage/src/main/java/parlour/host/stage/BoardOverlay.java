package parlour.host.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import parlour.api.Box;
import parlour.api.Move;
import parlour.host.art.Palette;
import parlour.host.base.kind.MoveKind;
import parlour.host.stage.animation.Boxes;

/**
 * What the host draws over the sprites: a hint, legal targets, a stroke, the selection and the
 * cursor.
 */
final class BoardOverlay extends Group {
  /**
   * A move that is advised.
   *
   * @param named the boxes of the spots that it names
   * @param reasons those of the spots that explain it
   */
  record HintHighlight(Optional<Move> move, List<Box> named, List<Box> reasons) {}

  /** What the player is in the middle of. */
  record InputHighlight(
      Optional<Box> selected, Optional<Box> cursor, List<Box> targets, List<Box> stroke) {}

  private List<Object> drawn = List.of();

  void draw(OverlayShapes shapes, Box scene, HintHighlight hint, InputHighlight input) {
    List<Object> state = List.of(shapes, scene, hint, input);
    if (state.equals(drawn)) {
      return;
    }
    drawn = state;
    Palette palette = shapes.palette();
    List<Node> nodes = new ArrayList<>();
    merged(hint.reasons()).forEach(box -> nodes.add(shapes.dashedRing(box, palette.good())));
    input.targets().forEach(box -> nodes.add(shapes.dashedRing(box, palette.accent())));
    if (!input.stroke().isEmpty()) {
      nodes.add(shapes.trail(input.stroke(), palette.accent()));
    }
    input.selected().ifPresent(box -> nodes.add(shapes.ring(box, palette.accent())));
    hint.move().ifPresent(move -> nodes.addAll(hint(shapes, scene, move, hint.named())));
    input.cursor().ifPresent(box -> nodes.add(shapes.brackets(box)));
    getChildren().setAll(nodes);
  }

  private static List<Node> hint(OverlayShapes shapes, Box scene, Move move, List<Box> named) {
    int colour = shapes.palette().good();
    List<Box> ringed = move instanceof Move.Stroke ? merged(named) : named;
    Optional<Node> arrow =
        switch (MoveKind.of(move)) {
          case SLIDE -> Optional.of(shapes.slideArrow(scene, ((Move.Slide) move).direction()));
          case SWAP, DRAG ->
              named.size() == 2
                  ? Optional.of(
                      shapes.pairArrow(named.get(0), named.get(1), move instanceof Move.Swap))
                  : Optional.empty();
          case STROKE ->
              ringed.size() > 1 ? Optional.of(shapes.trail(named, colour)) : Optional.empty();
          case TAP, MARK, USE, USE_AT, TYPE, TICK -> Optional.empty();
        };
    return Stream.concat(ringed.stream().map(box -> shapes.ring(box, colour)), arrow.stream())
        .toList();
  }

  /** One box in place of several that fill a rectangle between them, as a row's cells do. */
  private static List<Box> merged(List<Box> boxes) {
    double area = boxes.stream().distinct().mapToDouble(box -> box.width() * box.height()).sum();
    return boxes.stream()
        .reduce(Boxes::union)
        .filter(all -> area >= 0.9 * all.width() * all.height())
        .map(List::of)
        .orElse(boxes);
  }
}
