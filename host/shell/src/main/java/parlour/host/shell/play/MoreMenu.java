package parlour.host.shell.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.Button;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.play.deal.ShareCode;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.replay.ReplayActions;

/**
 * What a player needs now and then: restarting, copying and sharing, a solver's help, and the
 * settings.
 */
final class MoreMenu {
  private static final MessageBundle TEXTS = MessageBundle.beside(MoreMenu.class);

  private final GameSession session;
  private final Navigator navigator;
  private final Toasts toasts;
  private final ReplayActions replays;
  private final Property<Boolean> mute;
  private final OutlookIndicator outlook;
  private final PositionClipboard clipboard;

  MoreMenu(
      GameSession session,
      Navigator navigator,
      Toasts toasts,
      ReplayActions replays,
      Property<Boolean> mute,
      OutlookIndicator outlook,
      PositionClipboard clipboard) {
    this.session = session;
    this.navigator = navigator;
    this.toasts = toasts;
    this.replays = replays;
    this.mute = mute;

    this.outlook = outlook;
    this.clipboard = clipboard;
  }

  List<Node> items(
      Popover menu, PositionView view, boolean earlierGame, Consumer<KeyCommand> perform) {

    List<Node> items = new ArrayList<>();
    if (OutlookIndicator.appliesTo(view)) {
      items.add(menu.switchItem("outlook-switch", outlook.enabled(), text("outlook.ask")));
      Button back =
          menu.item(
              "back-to-winnable", LineIcon.UNDO, text("outlook.back"), session::backToWinnable);
      back.setDisable(!view.canUndo());
      Button solve =
          menu.item(
              "watch-solution",
              LineIcon.PLAY,
              text("outlook.solution"),
              () -> perform.accept(KeyCommand.AUTOPLAY));
      solve.setDisable(!view.isPlaying());
      items.addAll(List.of(back, solve, menu.separator()));
    }
    items.add(menu.item("restart", LineIcon.RESTART, text("restart"), session::restart));
    if (view.deal().level(view.mode()).isPresent()) {
      items.add(
          menu.item(
              "menu-new-game",
              LineIcon.PLUS,
              KeyCommand.NEW_GAME.title(),
              () -> perform.accept(KeyCommand.NEW_GAME)));
    }
    if (earlierGame) {
      items.add(
          menu.item("undo-new-game", LineIcon.BACK, text("undo-new-game"), session::undoNewGame));
    }
    items.add(menu.separator());
    items.addAll(clipboardItems(menu, view));
    ShareCode.write(view.game(), view.deal())
        .ifPresent(
            code ->
                items.add(
                    menu.item(
                        "share-code", LineIcon.CODE, text("share"), () -> toasts.copy(code))));
    items.add(
        menu.item("save-replay", LineIcon.DOWNLOAD, text("replay.save"), () -> saveReplay(view)));
    items.add(menu.separator());
    items.add(menu.switchItem("mute-switch", mute, KeyCommand.MUTE.title()));
    items.add(
        menu.item(
            "settings",
            LineIcon.SETTINGS,
            KeyCommand.SETTINGS.title(),
            () -> navigator.go(Route.Section.SETTINGS)));
    return items;
  }

  private List<Node> clipboardItems(Popover menu, PositionView view) {
    List<Node> items = new ArrayList<>();
    Button copy =
        menu.item(
            "copy-position",
            LineIcon.COPY,
            text("position.copy"),
            () -> clipboard.copyPosition(view));
    copy.setDisable(view.board().position().isEmpty());
    items.add(copy);
    if (view.game().hasNotation()) {
      items.add(
          menu.item(
              "paste-position",
              LineIcon.PASTE,
              text("position.paste"),
              () -> clipboard.pastePosition(view)));
    }
    if (view.game().description().hasSolutionNotation()) {
      items.add(
          menu.item(
              "copy-solution", LineIcon.COPY, text("solution.copy"), clipboard::copySolution));
      items.add(
          menu.item(
              "paste-solution", LineIcon.PASTE, text("solution.paste"), clipboard::pasteSolution));
    }
    return items;
  }

  private void saveReplay(PositionView view) {

    session.pause(true);
    replays.saveAs(view.game().id(), file -> session.export(file).join());
  }

  private static Message text(String key, Object... arguments) {
    return TEXTS.message(key, arguments);
  }
}
