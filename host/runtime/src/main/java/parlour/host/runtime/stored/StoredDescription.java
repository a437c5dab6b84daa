package parlour.host.runtime.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import parlour.api.Scene;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.wire.WireFormat;

/**
 * All that listing a game and drawing its card need, so that neither runs it. It is a cache: one
 * that is damaged, or has another format, is made again by running the game. Safe for any thread.
 *
 * <p>It is five lines: the format with a checksum, the game's id, its resource folder, and its
 * description and sample board as JSON. A list needs neither of the last two, so each is parsed
 * when first asked for.
 */
public final class StoredDescription {
  /** Changes whenever the JSON of a description or a scene does. */
  private static final int FORMAT = 2;

  private final List<String> lines;
  private @Nullable GameDescription description;

  private StoredDescription(List<String> lines) {
    this.lines = lines;
  }

  /** Where the build puts the description of a game that comes with the product. */
  public static Path shippedFile(Path product, String sha256) {
    return product.resolve("descriptions").resolve(sha256);
  }

  /** Asks a game for its sample board, and gives the bytes to keep under its build's hash. */
  public static byte[] write(Game game) {
    String body =
        String.join(
            "\n",
            game.id(),
            game.description().resourceFolder(),
            new WireFormat().write(game.description(), GameDescription.class),
            sampleJson(game));
    return (headerFor(body) + "\n" + body).getBytes(UTF_8);
  }

  /** Empty if the bytes are not what {@link #write} gives. */
  public static Optional<StoredDescription> read(byte[] bytes) {
    String[] parts = new String(bytes, UTF_8).split("\n", 2);
    return parts.length == 2 && parts[0].equals(headerFor(parts[1]))
        ? Optional.of(new StoredDescription(List.of(parts[1].split("\n", -1))))
            .filter(stored -> stored.lines.size() == 4)
        : Optional.empty();
  }

  /**
   * The game, with none of its code running yet.
   *
   * @param activate gives the running game at the first call into it. If it throws, that call
   *     fails, and the next one tries again.
   * @param isolation where {@code activate} will run it
   */
  public Game toGame(
      Path jar,
      String version,
      String fingerprint,
      Isolation isolation,
      Supplier<ActivatedGame> activate) {
    JarResources resources = new JarResources(jar, lines.get(1));
    MessageBundle texts = MessageBundle.copiedFrom(resources::read);
    Message name = texts.find("name").orElse(Message.plain(lines.get(0)));
    return new Game(
        lines.get(0),
        version,
        fingerprint,
        this::description,
        texts,
        new DeferredRuntime(name, this::sample, resources, isolation, activate));
  }

  /** What the game declared. */
  public synchronized GameDescription description() {
    if (description == null) {
      description = SharedReader.parse(lines.get(2), GameDescription.class);
    }
    return description;
  }

  private Optional<Scene> sample() {
    return Optional.of(lines.get(3))
        .filter(json -> !json.isEmpty())
        .map(json -> SharedReader.parse(json, Scene.class));
  }

  private static String sampleJson(Game game) {
    try {
      return new WireFormat().write(game.runtime().sample(), Scene.class);
    } catch (UserFacingException noSample) {
      return "";
    }
  }

  private static String headerFor(String body) {
    CRC32 checksum = new CRC32();
    checksum.update(body.getBytes(UTF_8));
    return FORMAT + " " + checksum.getValue();
  }

  /** A new reader would spend more time on reflection than a description takes to read. */
  private static final class SharedReader {
    private static final WireFormat FORMAT = new WireFormat();

    static synchronized <T> T parse(String json, Class<T> type) {
      return type.cast(FORMAT.read(json, type));
    }
  }
}
