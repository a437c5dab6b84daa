package parlour.host.shell.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.host.core.event.Notice;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Space;

/**
 * The cards that lie over the screen, in place of system dialogs. The top one holds the focus.
 *
 * <pre>{@code
 * Card card = cards.titled(question);
 * card.with(kit.paragraph(why)).buttons(kit.button(yes, card.closeThen(act), "primary")).show();
 * }</pre>
 */
public final class Cards {
  private static final Phrasebook TEXTS = Phrasebook.beside(Cards.class);

  private final Kit kit;
  private final Motion motion;
  private final StackPane layer = new StackPane();
  private final List<Open> open = new ArrayList<>();
  private final ReadOnlyBooleanWrapper showing = new ReadOnlyBooleanWrapper();

  private record Open(Card card, @Nullable Node focusBefore) {}

  public Cards(Kit kit, Motion motion) {
    this.kit = kit;
    this.motion = motion;
    layer.visibleProperty().bind(showing);
    layer.addEventFilter(KeyEvent.KEY_PRESSED, this::tabAround);
  }

  /** An empty card, not yet shown. */
  public Card titled(Message title) {
    return new Card(
        this,
        kit.paragraph(title, "title"),
        close -> kit.iconButton(Icon.CLOSE, TEXTS.message("close"), close, "quiet"));
  }

  /** A button that closes a card and does nothing else. */
  public Button cancel(Card card) {
    return kit.button(TEXTS.message("cancel"), card::close);
  }

  /** A link to a notice's details. */
  public Button detailsLink(Notice notice) {
    return kit.button(TEXTS.message("details"), () -> explain(notice), "link");
  }

  /** Shows a notice in full, with its details ready to copy. */
  public void explain(Notice notice) {
    Card card = titled(TEXTS.message("details")).width(760).with(kit.paragraph(notice.message()));
    card.with(kit.paragraph(Message.plain(notice.details().replace("\t", "  ")), "mono", "well"));
    Runnable copy = () -> Clipboards.copy(notice.message() + "\n" + notice.details());
    card.buttons(kit.button(Icon.COPY, TEXTS.message("copy"), card.closeThen(copy))).show();
  }

  /** Whether any card is open, in which case a game's clock should stop. */
  public ReadOnlyBooleanProperty showing() {
    return showing.getReadOnlyProperty();
  }

  /** Closes the top card, if there is one. */
  public void closeTop() {
    top().ifPresent(Card::close);
  }

  /** Closes every card. */
  public void closeAll() {
    List.copyOf(open).forEach(each -> each.card().close());
  }

  Region layer() {
    return layer;
  }

  void open(Card card) {
    open.add(0, new Open(card, layer.getScene().getFocusOwner()));
    layer.getChildren().add(card.scrim());
    showing.set(true);
    // Scrolling content joins the scene only with its skin, and cannot take the focus before.
    card.scrim().applyCss();
    card.takeFocus();
    motion.enter(card.panel(), 0, Space.MEDIUM);
  }

  boolean remove(Card card) {
    int depth = open.stream().map(Open::card).toList().indexOf(card);
    if (depth < 0) {
      return false;
    }
    Node before = open.remove(depth).focusBefore();
    layer.getChildren().remove(card.scrim());
    if (depth > 0) {
      // The card above took the focus from this one, so it must give it to where this one would.
      open.set(depth - 1, new Open(open.get(depth - 1).card(), before));
    } else if (before != null) {
      before.requestFocus();
    }
    showing.set(!open.isEmpty());
    return true;
  }

  /** Brings the focus back if it has left the top card. */
  void holdFocus(@Nullable Node was, @Nullable Node is) {
    top()
        .filter(card -> !Focus.isWithin(is, card.panel()))
        .ifPresent(
            card -> {
              if (was != null && Focus.isWithin(was, card.panel()) && !was.isDisabled()) {
                was.requestFocus();
              }
              if (!Focus.isWithin(layer.getScene().getFocusOwner(), card.panel())) {
                card.takeFocus();
              }
            });
  }

  Optional<Node> topPanel() {
    return top().map(Card::panel);
  }

  private Optional<Card> top() {
    return open.stream().findFirst().map(Open::card);
  }

  private void tabAround(KeyEvent event) {
    if (event.getCode() == KeyCode.TAB) {
      top().ifPresent(card -> Focus.step(card.panel(), event.isShiftDown() ? -1 : 1));
      event.consume();
    }
  }
}
