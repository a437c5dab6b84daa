package parlour.host.art.paint;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.host.art.cache.Recent;
import parlour.host.art.design.ThemeFiles;
import parlour.host.art.image.Artwork;
import parlour.host.art.image.Sheet;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/** Draws from the picture files of themes and games, keeping those read lately. For any thread. */
final class Portfolio {
  static final Phrasebook TEXTS = Phrasebook.beside(Portfolio.class);

  private static final long MOST_BYTES = 48 << 20;
  private static final int SMALLEST_VISIBLE = 16;

  private final Recent<Artwork> read = new Recent<>(MOST_BYTES, Artwork::weight);
  private final Recent<Boolean> told = new Recent<>(1 << 16, said -> 0);
  private final Consumer<Message> complaints;

  Portfolio(Consumer<Message> complaints) {
    this.complaints = complaints;
  }

  /**
   * What {@code use} makes of a file, or nothing if it is missing, unreadable or blank.
   *
   * @param side the shorter side of what will be drawn
   */
  Optional<Sheet> draw(
      Commission commission,
      ThemeFiles files,
      String path,
      int side,
      Function<Artwork, Sheet> use) {
    int detail = side > 1024 ? 2048 : 1024;
    String key = commission.key() + (files.equals(commission.art()) ? " game " : " theme ") + path;
    try {
      int accent = commission.theme().palette().accent();
      Optional<Artwork> artwork =
          read.get(key + detail)
              .or(() -> files.read(path).map(file -> Artwork.read(file, accent, detail)));
      artwork.ifPresent(found -> read.put(key + detail, found));
      Optional<Sheet> sheet = artwork.map(use);
      if (sheet.isPresent() && side >= SMALLEST_VISIBLE && sheet.get().isBlank()) {
        throw TEXTS.refusal("picture.blank");
      }
      return sheet;
    } catch (Refusal unreadable) {
      complain(commission, TEXTS.message("picture.unreadable", path, unreadable.reason()));
      return Optional.empty();
    }
  }

  /** Tells of a fault, once for each revision of a theme. */
  synchronized void complain(Commission commission, Message fault) {
    String key = commission.theme().fingerprint() + fault;
    if (told.get(key).isEmpty()) {
      told.put(key, true);
      complaints.accept(fault);
    }
  }
}
