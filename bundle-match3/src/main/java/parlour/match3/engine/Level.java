package parlour.match3.engine;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the adventure's levels, each from its own file and only when it is played. */
final class Level {
  static final int COUNT = 40;

  private static final int FORMAT = 1;

  private Level() {}

  static Opening load(int number) throws Refusal {
    Refusal.unlessWithin("setup.level", number, 1, COUNT);
    String file = "/parlour/match3/levels/" + (number < 10 ? "0" : "") + number + ".json";
    try (InputStream in = Level.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new Refusal("level.unreadable", file);
      }
      return read(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new Refusal("level.unreadable", e);
    }
  }

  static Opening read(String json) throws Refusal {
    Sheet sheet;
    try {
      // A Gson that outlived this call would keep the bundle's classes alive after an update.
      sheet = new Gson().fromJson(json, Sheet.class);
    } catch (JsonParseException e) {
      throw new Refusal("level.unreadable", String.valueOf(e.getMessage()));
    }
    if (sheet == null || sheet.format() != FORMAT) {
      throw new Refusal("level.format", FORMAT);
    }
    Board layout = Diagram.readLayout(String.join("/", required("board", sheet.board())));
    int kinds = Opening.kinds(sheet.kinds());
    List<Goal> goals = new ArrayList<>();
    for (Wish wish : required("goals", sheet.goals())) {
      goals.add(goal(wish, layout, kinds));
    }
    List<Integer> stars = required("stars", sheet.stars());
    if (stars.size() != 2 || stars.get(0) >= stars.get(1)) {
      throw new Refusal("level.field", "stars");
    }
    if (sheet.moves() < 1) {
      throw new Refusal("level.field", "moves");
    }
    Terms terms = new Terms(Variant.ADVENTURE, kinds, false, List.copyOf(goals), stars);
    return new Opening(terms, layout, Tally.opening(0, sheet.moves()));
  }

  private static Goal goal(Wish wish, Board layout, int kinds) throws Refusal {
    for (Goal.Type type : Goal.Type.values()) {
      if (type.id().equals(wish.type())) {
        int onBoard = Goal.onBoard(type, layout);
        int kind = wish.kind() - 'a';
        Goal goal =
            new Goal(
                type,
                type == Goal.Type.COLLECT ? kind : Piece.NO_KIND,
                Math.max(wish.count(), onBoard));
        boolean canBeMet =
            switch (type) {
              case SCORE -> true;
              case COLLECT -> kind >= 0 && kind < kinds;
              case KEYS -> onBoard > 0;
              case JELLY, ICE, STONES -> goal.target() == onBoard;
            };
        if (canBeMet && goal.target() > 0) {
          return goal;
        }
      }
    }
    throw new Refusal("level.goal", String.valueOf(wish.type()));
  }

  private static <T> List<T> required(String field, @Nullable List<T> values) throws Refusal {
    if (values == null || values.isEmpty() || values.contains(null)) {
      throw new Refusal("level.field", field);
    }
    return List.copyOf(values);
  }

  /** A level as its file has it. */
  record Sheet(
      int format,
      int kinds,
      int moves,
      @Nullable List<Wish> goals,
      @Nullable List<Integer> stars,
      @Nullable List<String> board) {}

  /** A goal as a level's file has it. */
  record Wish(@Nullable String type, char kind, int count) {}
}
