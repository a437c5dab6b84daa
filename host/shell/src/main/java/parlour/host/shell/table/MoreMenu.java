package parlour.host.shell.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import parlour.host.core.deal.ShareCode;
import parlour.host.core.play.View;
import parlour.host.core.text.Message;
import parlour.host.shell.frame.Choosers;
import parlour.host.shell.frame.Clipboards;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Icon;

/** What a player needs now and then: sharing, a solver's help, and the way to the settings. */
final class MoreMenu {
  private final Seat seat;
  private final OutlookLight light;

  MoreMenu(Seat seat, OutlookLight light) {
    this.seat = seat;
    this.light = light;
  }

  List<Node> items(Popover menu, View view, boolean earlierGame, Runnable autoplay) {
    Shell shell = seat.shell();
    List<Node> items = new ArrayList<>();
    if (OutlookLight.suits(view)) {
      items.add(menu.switched("outlook-switch", light.wanted(), text("outlook.ask")));
      Button back =
          menu.item(
              "back-to-winnable", Icon.UNDO, text("outlook.back"), seat.table()::backToWinnable);
      back.setDisable(!view.canUndo());
      Button solve = menu.item("watch-solution", Icon.PLAY, text("outlook.solution"), autoplay);
      solve.setDisable(!view.isPlaying());
      items.addAll(List.of(back, solve, menu.rule()));
    }
    if (earlierGame) {
      items.add(
          menu.item("undo-new-game", Icon.BACK, text("undo-new-game"), seat.table()::undoNewGame));
    }
    ShareCode.write(view.game(), view.deal())
        .ifPresent(
            code ->
                items.add(menu.item("share-code", Icon.CODE, text("share"), () -> share(code))));
    items.add(menu.item("save-replay", Icon.DOWNLOAD, text("replay.save"), () -> saveReplay(view)));
    items.add(menu.rule());
    items.add(menu.switched("mute-switch", shell.preferences().mute(), Command.MUTE.title()));
    items.add(
        menu.item(
            "settings",
            Icon.SETTINGS,
            Command.SETTINGS.title(),
            () -> shell.navigator().go(Place.Section.SETTINGS)));
    return items;
  }

  private void share(String code) {
    Clipboards.copy(code);
    seat.shell().toasts().say(text("share.copied", code));
  }

  private void saveReplay(View view) {
    Shell shell = seat.shell();
    seat.table().pause(true);
    new Choosers(shell)
        .newReplay(view.game().id())
        .ifPresent(file -> shell.errands().run(() -> export(file), shell.toasts()::say));
  }

  private Message export(Path file) {
    seat.table().export(file).join();
    return text("replay.saved", file);
  }

  private static Message text(String key, Object... arguments) {
    return Seat.TEXTS.message(key, arguments);
  }
}
