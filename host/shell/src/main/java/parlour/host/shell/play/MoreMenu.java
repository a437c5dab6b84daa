package parlour.host.shell.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import parlour.host.base.text.Message;
import parlour.host.play.PositionView;
import parlour.host.play.deal.ShareCode;
import parlour.host.shell.content.Shell;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.dialogs.Clipboards;
import parlour.host.shell.dialogs.FileChoosers;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Route;

/** What a player needs now and then: sharing, a solver's help, and the way to the settings. */
final class MoreMenu {
  private final Seat seat;
  private final OutlookIndicator light;

  MoreMenu(Seat seat, OutlookIndicator light) {
    this.seat = seat;
    this.light = light;
  }

  List<Node> items(Popover menu, PositionView view, boolean earlierGame, Runnable autoplay) {
    Shell shell = seat.shell();
    List<Node> items = new ArrayList<>();
    if (OutlookIndicator.appliesTo(view)) {
      items.add(menu.switchItem("outlook-switch", light.enabled(), text("outlook.ask")));
      Button back =
          menu.item(
              "back-to-winnable",
              LineIcon.UNDO,
              text("outlook.back"),
              seat.table()::backToWinnable);
      back.setDisable(!view.canUndo());
      Button solve = menu.item("watch-solution", LineIcon.PLAY, text("outlook.solution"), autoplay);
      solve.setDisable(!view.isPlaying());
      items.addAll(List.of(back, solve, menu.separator()));
    }
    if (earlierGame) {
      items.add(
          menu.item(
              "undo-new-game", LineIcon.BACK, text("undo-new-game"), seat.table()::undoNewGame));
    }
    ShareCode.write(view.game(), view.deal())
        .ifPresent(
            code ->
                items.add(
                    menu.item("share-code", LineIcon.CODE, text("share"), () -> share(code))));
    items.add(
        menu.item("save-replay", LineIcon.DOWNLOAD, text("replay.save"), () -> saveReplay(view)));
    items.add(menu.separator());
    items.add(menu.switchItem("mute-switch", shell.preferences().mute(), KeyCommand.MUTE.title()));
    items.add(
        menu.item(
            "settings",
            LineIcon.SETTINGS,
            KeyCommand.SETTINGS.title(),
            () -> shell.navigator().go(Route.Section.SETTINGS)));
    return items;
  }

  private void share(String code) {
    Clipboards.copy(code);
    seat.shell().toasts().confirm(text("share.copied", code));
  }

  private void saveReplay(PositionView view) {
    Shell shell = seat.shell();
    seat.table().pause(true);
    new FileChoosers(shell)
        .newReplay(view.game().id())
        .ifPresent(file -> shell.errands().run(() -> export(file), shell.toasts()::confirm));
  }

  private Message export(Path file) {
    seat.table().export(file).join();
    return text("replay.saved", file);
  }

  private static Message text(String key, Object... arguments) {
    return Seat.TEXTS.message(key, arguments);
  }
}
