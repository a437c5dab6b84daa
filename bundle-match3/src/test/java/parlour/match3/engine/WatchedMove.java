package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Turn;

/** A watched move: every beat of it, and how it ended. */
public record WatchedMove(List<String> cues, List<Game> pictures, Outcome<Game> outcome) {
  public static WatchedMove of(Game game, Move move, Dice dice) {
    List<String> cues = new ArrayList<>();
    List<Game> pictures = new ArrayList<>();
    Turn<Game> turn =
        new Turn<>() {
          @Override
          public Dice dice() {
            return dice;
          }

          @Override
          public void beat(String cue, Supplier<Game> between) {
            cues.add(cue);
            pictures.add(between.get());
          }
        };
    return new WatchedMove(cues, pictures, Games.RULES.play(game, move, turn));
  }

  static WatchedMove of(Variant variant, String position, String move) {
    return of(Games.typed(variant, position), Move.parse(move), Dice.of(1));
  }

  Game first(String cue) {
    return pictures.get(cues.indexOf(cue));
  }

  /** The game just before anything falls. */
  Game firstWave() {
    return pictures.get(cues.indexOf("spawn") - 1);
  }

  /** The board just before anything falls, with an underscore in each gap. */
  String gaps() {
    return Diagram.write(firstWave().board()).replace('?', '_');
  }

  List<Effect> effects(Effect.Type type) {
    return pictures.stream()
        .flatMap(picture -> picture.effects().stream())
        .filter(effect -> effect.type() == type)
        .toList();
  }
}
