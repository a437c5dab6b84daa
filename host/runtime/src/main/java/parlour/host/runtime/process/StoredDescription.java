package parlour.host.runtime.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import parlour.api.Scene;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.wire.WireFormat;

/**
 * All that listing a game and drawing its card need, so that neither runs it. It is a cache: one
 * that cannot be read, or has another format, is made again by running the game.
 *
 * @param sample see {@link GameRuntime#sample}; empty if the game draws none
 */
record StoredDescription(int format, GameDescription description, Optional<Scene> sample) {
  static final int FORMAT = 1;

  static StoredDescription of(Game game) {
    try {
      return new StoredDescription(
          FORMAT, game.description(), Optional.of(game.runtime().sample()));
    } catch (UserFacingException noSample) {
      return new StoredDescription(FORMAT, game.description(), Optional.empty());
    }
  }

  static Optional<StoredDescription> read(byte[] bytes) {
    try {
      return Optional.of(
              (StoredDescription)
                  new WireFormat().read(new String(bytes, UTF_8), StoredDescription.class))
          .filter(stored -> stored.format == FORMAT);
    } catch (RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  byte[] toBytes() {
    return new WireFormat().write(this, StoredDescription.class).getBytes(UTF_8);
  }
}
