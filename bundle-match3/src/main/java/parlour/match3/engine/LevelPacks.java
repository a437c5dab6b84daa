package parlour.match3.engine;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.Objects;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;

/**
 * Reads a player's file of levels: one level's JSON, or several, in a list or one after another.
 */
public final class LevelPacks implements PackReader<Game> {
  @Override
  public String mode() {
    return Variant.ADVENTURE.id();
  }

  @Override
  public List<String> extensions() {
    return List.of("json");
  }

  @Override
  public Outcome<Pack> read(String text) {
    if (!text.contains("goals") || !text.contains("board")) {
      return Outcome.refuse("pack.foreign");
    }
    Gson gson = new GsonBuilder().disableHtmlEscaping().create();
    List<PackLevel> levels =
        JsonObjects.split(text).stream().map(object -> level(object, gson)).toList();
    return levels.isEmpty() ? Outcome.refuse("pack.foreign") : Outcome.of(Pack.of(levels));
  }

  @Override
  public Outcome<Game> deal(String level, Setup setup, Dice dice) {
    try {
      return Outcome.of(Level.read(level).withOptions(setup).deal(dice));
    } catch (Refusal refusal) {
      return refusal.outcome();
    }
  }

  private static PackLevel level(JsonObjects.Found object, Gson gson) {
    PackLevel level = PackLevel.of(object.text(), object.line());
    try {
      Level.LevelFile file = Level.parse(object.text(), gson);
      String title = Objects.requireNonNullElse(file.title(), "");
      String author = Objects.requireNonNullElse(file.author(), "");
      level = level.withTitle(title).withAuthor(author);
      String text = gson.toJson(withoutCredit(file, Level.opening(file).layout()));
      return PackLevel.of(text, object.line()).withTitle(title).withAuthor(author);
    } catch (Refusal refusal) {
      return level.withProblem(refusal.reason());
    }
  }

  /** Records belong to a level's text, which must not change with its title or its spacing. */
  private static Level.LevelFile withoutCredit(Level.LevelFile file, Board layout) {
    return new Level.LevelFile(
        file.format(),
        file.kinds(),
        file.moves(),
        file.rockets(),
        file.goals(),
        file.stars(),
        List.of(Diagram.write(layout)),
        null,
        null);
  }
}
