package parlour.host.shell.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import parlour.api.Lesson;
import parlour.api.Mode;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.shell.controls.ColumnGrid;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.ModalDialog;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.lessons.LessonBoard;
import parlour.host.shell.lessons.LessonBoardFactory;
import parlour.host.shell.pages.ViewportTracker;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.settings.ShortcutsDialog;

/** A game's rules: its lessons as playing boards, and then its own words. */
public final class RulesDialog {
  private static final MessageBundle TEXTS = MessageBundle.beside(RulesDialog.class);
  private static final double LESSON_SIDE = 136;

  private final ControlFactory controls;
  private final DialogStack dialogs;
  private final ShortcutsDialog shortcuts;
  private final BoardFactory boards;
  private final LessonBoardFactory lessonBoards;

  public RulesDialog(
      ControlFactory controls,
      DialogStack dialogs,
      ShortcutsDialog shortcuts,
      BoardFactory boards,
      LessonBoardFactory lessonBoards) {
    this.controls = controls;
    this.dialogs = dialogs;
    this.shortcuts = shortcuts;
    this.boards = boards;
    this.lessonBoards = lessonBoards;
  }

  /** Shows the game's rules, and then those of each of these modes. */
  public void show(Game game, List<Mode> modes) {

    ModalDialog dialog = dialogs.titled(TEXTS.message("title", game.name())).width(720);
    addLessons(dialog, game, modes);
    dialog.with(
        controls.paragraph(game.texts().find("rules").orElse(TEXTS.message("none")), "prose"));
    for (Mode mode : modes) {
      String key = "mode." + mode.id();
      game.texts()
          .find(key + ".rules")
          .or(() -> game.texts().find(key + ".about"))
          .map(
              rules ->
                  Layouts.column(
                      Spacing.TINY,
                      controls.label(game.name(mode), "heading"),
                      controls.paragraph(rules, "prose")))
          .ifPresent(dialog::with);
    }
    dialog
        .buttons(
            controls.button(LineIcon.KEYBOARD, KeyCommand.SHORTCUTS.title(), shortcuts::show),
            controls.button(TEXTS.message("done"), dialog::close, "primary"))
        .show();
  }

  /** A playing board for each lesson, once even if several modes have it. */
  private void addLessons(ModalDialog dialog, Game game, List<Mode> modes) {
    ColumnGrid grid = Layouts.id("lessons", new ColumnGrid(290, 2, Spacing.SMALL));
    Set<String> listed = new HashSet<>();
    List<Pane> rows = new ArrayList<>();
    for (Mode mode : modes) {
      for (Lesson lesson : mode.lessons()) {
        if (listed.add(lesson.id())) {
          Label sentence = controls.paragraph(Message.plain(boards.style(game).say(lesson.text())));
          LessonBoard board =
              Layouts.sized(lessonBoards.create(game, mode, lesson), LESSON_SIDE, LESSON_SIDE);
          rows.add(
              Layouts.styled(
                  Layouts.row(Spacing.SMALL, board, Layouts.growing(sentence)),
                  "well",
                  "lesson-row"));
        }
      }
    }
    if (!rows.isEmpty()) {
      grid.getChildren().setAll(rows);
      dialog.with(grid);
      new ViewportTracker(dialog.scroller(), rows.toArray(Pane[]::new));
    }
  }
}
