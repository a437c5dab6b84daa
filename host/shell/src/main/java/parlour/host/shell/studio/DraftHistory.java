package parlour.host.shell.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.host.art.ThemeFinding;
import parlour.host.authoring.edit.ThemeDraft;
import parlour.host.authoring.edit.ThemeEditor;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * The draft in the studio, with undo and redo. Edits may decode pictures, so they are applied in
 * order in the background; the results are shown on the JavaFX thread.
 */
final class DraftHistory {
  private static final int MAX_STEPS = 200;

  private final ThemeEditor editor;
  private final BackgroundTasks edits;
  private final BackgroundTasks checks;
  private final ReadOnlyObjectWrapper<HistoryState> state;
  private final ReadOnlyObjectWrapper<List<ThemeFinding>> findings =
      new ReadOnlyObjectWrapper<>(List.of());
  private final Property<Integer> pending = new SimpleObjectProperty<>(0);

  // Confined to the thread of the edits.
  private final List<ThemeDraft> steps = new ArrayList<>();
  private int at;
  private String lastKind = "";
  private volatile ThemeDraft latest;

  /** The draft now, and whether there is one before it and after it. */
  record HistoryState(ThemeDraft draft, boolean canUndo, boolean canRedo) {}

  DraftHistory(ThemeDraft first, ThemeEditor editor, BackgroundTasks tasks) {
    this.editor = editor;
    this.edits = tasks.serial();
    this.checks = tasks.serial();
    this.state = new ReadOnlyObjectWrapper<>(new HistoryState(first, false, false));
    this.latest = first;
    steps.add(first);
    check(first);
  }

  ObservableValue<HistoryState> state() {
    return state.getReadOnlyProperty();
  }

  ThemeDraft draft() {
    return state.get().draft();
  }

  /** What the checker last found; it follows each edit a little later. */
  ObservableValue<List<ThemeFinding>> findings() {
    return findings.getReadOnlyProperty();
  }

  /** Whether an edit is under way. */
  ObservableValue<Boolean> busy() {
    return pending.map(count -> count > 0);
  }

  /** Shows the draft now, and after each change. */
  void follow(Consumer<ThemeDraft> view) {
    state.subscribe(now -> view.accept(now.draft()));
  }

  /** Makes one change, which one undo takes back. */
  void edit(UnaryOperator<ThemeDraft> change) {
    edit("", change);
  }

  /** Makes a change that joins the last one if both are of one kind, as typing a name is. */
  void edit(String kind, UnaryOperator<ThemeDraft> change) {
    step(
        () -> {
          ThemeDraft changed = change.apply(latest);
          if (!changed.equals(latest)) {
            boolean joins = !kind.isEmpty() && kind.equals(lastKind);
            steps.subList(joins ? at : at + 1, steps.size()).clear();
            steps.add(changed);
            steps.subList(0, Math.max(0, steps.size() - MAX_STEPS)).clear();
            at = steps.size() - 1;
            lastKind = kind;
          }
        });
  }

  /** Changes a piece, unless an earlier edit has left no piece in that place. */
  void editPiece(int piece, UnaryOperator<ThemeDraft> change) {
    edit(draft -> piece < draft.pieces().size() ? change.apply(draft) : draft);
  }

  void undo() {
    move(-1);
  }

  void redo() {
    move(1);
  }

  /** Does some work with the draft once every edit so far is in it. */
  <T> void whenEdited(Function<ThemeDraft, T> work, Consumer<T> then) {
    edits.run(() -> work.apply(latest), then);
  }

  private void move(int by) {
    step(
        () -> {
          at = Math.max(0, Math.min(steps.size() - 1, at + by));
          lastKind = "";
        });
  }

  private void step(Runnable change) {
    pending.setValue(pending.getValue() + 1);
    edits.run(
        () -> {
          change.run();
          latest = steps.get(at);
          return new HistoryState(latest, at > 0, at < steps.size() - 1);
        },
        next -> {
          state.set(next);
          check(next.draft());
        });
    edits.run(() -> true, done -> pending.setValue(pending.getValue() - 1));
  }

  private void check(ThemeDraft draft) {
    checks.run(
        () -> Optional.of(draft).filter(latest::equals).map(editor::check),
        found -> found.filter(list -> draft.equals(draft())).ifPresent(findings::set));
  }
}
