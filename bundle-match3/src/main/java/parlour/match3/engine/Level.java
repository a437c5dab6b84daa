package parlour.match3.engine;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.api.Text;

/** Reads the adventure's levels, each from its own file and only when it is played. */
final class Level {
  static final int COUNT = 80;

  private static final int NEWEST_FORMAT = 2;
  private static final int MAX_MOVES = 200;

  private static final Pattern JSON_PATH = Pattern.compile("path \\$\\.(\\w\\S{0,80})");

  private Level() {}

  static Opening load(int number) throws Refusal {
    Refusal.unlessWithin("setup.level", number, 1, COUNT);
    String path = "/parlour/match3/levels/" + (number < 10 ? "0" : "") + number + ".json";
    try (InputStream in = Level.class.getResourceAsStream(path)) {
      if (in == null) {
        throw new Refusal("level.unreadable", path);
      }
      return read(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new Refusal("level.unreadable", e);
    }
  }

  static Opening read(String json) throws Refusal {
    // A Gson that outlived this call would keep the bundle's classes alive after an update.
    return opening(parse(json, new Gson()));
  }

  static LevelFile parse(String json, Gson gson) throws Refusal {
    LevelFile file;
    try {
      file = gson.fromJson(json, LevelFile.class);
    } catch (JsonParseException e) {
      // Gson's own words name Java classes, and count lines from the level's start.
      Matcher path = JSON_PATH.matcher(String.valueOf(e.getMessage()));
      throw new Refusal(
          "level.unreadable",
          path.find() ? Text.of("level.json-near", path.group(1)) : Text.of("level.json"));
    }
    if (file == null || file.format() < 1 || file.format() > NEWEST_FORMAT) {
      throw new Refusal("level.format", NEWEST_FORMAT);
    }
    return file;
  }

  static Opening opening(LevelFile file) throws Refusal {
    Board layout =
        Diagram.readLayout(String.join("/", required("board", file.board())), file.rockets());
    int kinds = Opening.kinds(file.kinds());
    List<Goal> goals = new ArrayList<>();
    for (GoalEntry entry : required("goals", file.goals())) {
      Goal goal = goal(entry, layout, kinds);
      if (goals.stream()
          .anyMatch(other -> other.type() == goal.type() && other.kind() == goal.kind())) {
        throw new Refusal("level.goal-twice", goal.type().id());
      }
      goals.add(goal);
    }
    List<Integer> stars = required("stars", file.stars());
    if (stars.size() != 2 || stars.get(0) < 0 || stars.get(0) >= stars.get(1)) {
      throw new Refusal("level.field", "stars");
    }
    if (file.moves() < 1 || file.moves() > MAX_MOVES) {
      throw new Refusal("level.field", "moves");
    }
    Terms terms = new Terms(Variant.ADVENTURE, kinds, false, List.copyOf(goals), stars);
    return new Opening(terms, layout, Tally.opening(0, file.moves()));
  }

  private static Goal goal(GoalEntry entry, Board layout, int kinds) throws Refusal {
    for (Goal.Type type : Goal.Type.values()) {
      if (type.id().equals(entry.type())) {
        int onBoard = Goal.onBoard(type, layout);
        int kind = entry.kind() == null ? Piece.NO_KIND : Character.toLowerCase(entry.kind()) - 'a';
        Goal goal =
            new Goal(
                type,
                type == Goal.Type.COLLECT ? kind : Piece.NO_KIND,
                Math.max(entry.count(), onBoard));
        boolean canBeMet =
            switch (type) {
              case SCORE -> true;
              case COLLECT -> kind >= 0 && kind < kinds;
              case KEYS -> onBoard > 0;
              case JELLY, ICE, STONES, MOSS, CRATES -> goal.target() == onBoard;
            };
        if (canBeMet && goal.target() > 0) {
          return goal;
        }
      }
    }
    throw new Refusal("level.goal", String.valueOf(entry.type()));
  }

  private static <T> List<T> required(String field, @Nullable List<T> values) throws Refusal {
    if (values == null || values.isEmpty() || values.contains(null)) {
      throw new Refusal("level.field", field);
    }
    return List.copyOf(values);
  }

  /** A level as its file has it. */
  record LevelFile(
      int format,
      int kinds,
      int moves,
      boolean rockets,
      @Nullable List<GoalEntry> goals,
      @Nullable List<Integer> stars,
      @Nullable List<String> board,
      @Nullable String title,
      @Nullable String author) {}

  /** A goal as a level's file has it. */
  record GoalEntry(@Nullable String type, @Nullable Character kind, int count) {}
}
