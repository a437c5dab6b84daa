package parlour.example.lightsout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Box;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameInfo;
import parlour.api.GameModule;
import parlour.api.Gesture;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Option;
import parlour.api.Outcome;
import parlour.api.Outlook;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.api.Turn;

/** Lights Out: a tap flips a lamp and its neighbours, and the aim is darkness. */
@Component
public final class LightsOut implements GameModule<LightsOut.Lamps>, Engine<LightsOut.Lamps> {
  private static final Look ON = Surface.TILE.with(Look.art("on"), Box.UNIT.inset(0.08));
  private static final Look OFF = Surface.CELL.with(Look.art("off"), Box.UNIT.inset(0.08));

  /** The switches that are on decide which lamps are lit, so every deal can be solved. */
  public record Lamps(int size, List<Spot> switches, int taps) {
    boolean isLit(Spot lamp) {
      return switches.stream().filter(on -> on.equals(lamp) || on.isBeside(lamp)).count() % 2 == 1;
    }

    long lit() {
      return Spot.grid(size, size).stream().filter(this::isLit).count();
    }
  }

  @Override
  public GameInfo info() {
    Mode classic = Mode.of("classic", Gesture.TAP).with(Option.range("size", 3, 7, 5));
    return GameInfo.of("lights-out", 1, classic.withLowerBetter());
  }

  @Override
  public Engine<Lamps> engine() {
    return this;
  }

  @Override
  public Renderer<Lamps> renderer() {
    return LightsOut::draw;
  }

  @Override
  public Optional<Advisor<Lamps>> advisor() {
    return Optional.of((lamps, budget) -> new Advice(taps(lamps.switches()), Outlook.WINNABLE));
  }

  @Override
  public Class<Lamps> stateType() {
    return Lamps.class;
  }

  @Override
  public Outcome<Lamps> deal(Setup setup, Dice dice) {
    int size = setup.number("size");
    Lamps lamps = new Lamps(size, dice.shuffled(Spot.grid(size, size)).subList(0, 2 * size - 2), 0);
    return lamps.lit() > 0 ? Outcome.of(lamps) : deal(setup, dice);
  }

  @Override
  public List<Move> moves(Lamps lamps) {
    return lamps.lit() > 0 ? taps(Spot.grid(lamps.size(), lamps.size())) : List.of();
  }

  @Override
  public Outcome<Lamps> play(Lamps lamps, Move move, Turn<Lamps> turn) {
    if (!(move instanceof Move.Tap tap) || !moves(lamps).contains(move)) {
      return Outcome.refuse(lamps.lit() > 0 ? "refused.no-lamp" : "refused.over");
    }
    List<Spot> switches = new ArrayList<>(lamps.switches());
    if (!switches.remove(tap.spot())) {
      switches.add(tap.spot());
    }
    Lamps next = new Lamps(lamps.size(), switches, lamps.taps() + 1);
    // On some sizes a few switches cancel out, so the lamps can go dark while those are on.
    return Outcome.of(next.lit() > 0 ? next : new Lamps(next.size(), List.of(), next.taps()));
  }

  @Override
  public Standing standing(Lamps lamps) {
    return Standing.of(lamps.lit() > 0 ? Status.PLAYING : Status.WON, lamps.taps())
        .withCounters(Counter.of("lit", lamps.lit()));
  }

  private static List<Move> taps(List<Spot> spots) {
    return spots.stream().<Move>map(Move.Tap::new).toList();
  }

  private static Scene draw(Lamps lamps) {
    double side = lamps.size() + 0.2;
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("board", new Box(0, 0, side, side), Surface.BOARD));
    for (Spot lamp : Spot.grid(lamps.size(), lamps.size())) {
      boolean lit = lamps.isLit(lamp);
      sprites.add(
          Sprite.of("lamp-" + lamp, Box.of(lamp).shift(0.1, 0.1).inset(0.05), lit ? ON : OFF)
              .withSpot(lamp)
              .withName(Text.of(lit ? "lamp.on" : "lamp.off")));
    }
    return new Scene(side, side, sprites);
  }
}
