package parlour.host.base.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import parlour.api.Text;

/**
 * The texts of one package or game, in every language. A text that is missing falls back to
 * English, and then to its key. Safe for any thread.
 *
 * <pre>{@code
 * private static final MessageBundle TEXTS = MessageBundle.beside(Saves.class);
 * throw TEXTS.error("save.locked", game.name());
 * }</pre>
 */
public final class MessageBundle {
  /** Has no texts, so that every message shows its key. */
  public static final MessageBundle EMPTY = new MessageBundle(language -> Optional.empty());

  private final Function<Language, Optional<byte[]>> files;
  private final Map<Language, Map<String, String>> patterns = new ConcurrentHashMap<>();

  private MessageBundle(Function<Language, Optional<byte[]>> files) {
    this.files = files;
  }

  /** The texts in the package of one of the host's classes, read when first needed. */
  public static MessageBundle beside(Class<?> anchor) {
    return new MessageBundle(language -> resource(anchor, language.file()));
  }

  /** The texts in a game's package, read now so that no message keeps its class loader alive. */
  public static MessageBundle copiedFrom(Class<?> anchor) {
    return copiedFrom(name -> resource(anchor, name));
  }

  /** The texts among some files, which are asked for by name, and read now. */
  public static MessageBundle copiedFrom(Function<String, Optional<byte[]>> files) {
    Map<Language, byte[]> copies = new EnumMap<>(Language.class);
    for (Language language : Language.values()) {
      files.apply(language.file()).ifPresent(bytes -> copies.put(language, bytes));
    }
    return new MessageBundle(language -> Optional.ofNullable(copies.get(language)));
  }

  /** The text under {@code key}; see {@link Message} for the arguments. */
  public Message message(String key, Object... arguments) {
    return new Message(this, key, Arrays.asList(arguments));
  }

  /** A game's text. */
  public Message message(Text text) {
    return new Message(this, text.key(), text.arguments());
  }

  /** The text under an optional key. */
  public Optional<Message> find(String key) {
    return pattern(key, Language.ENGLISH).map(phrase -> message(key));
  }

  /** An exception, ready to throw, whose reason is the text under {@code key}. */
  public UserFacingException error(String key, Object... arguments) {
    return new UserFacingException(message(key, arguments));
  }

  /** The keys that this language has texts of its own for. */
  public Set<String> keys(Language language) {
    return patterns(language).keySet();
  }

  Optional<String> pattern(String key, Language language) {
    return Optional.ofNullable(patterns(language).get(key));
  }

  private Map<String, String> patterns(Language language) {
    return patterns.computeIfAbsent(
        language, missing -> files.apply(missing).map(MessageBundle::parse).orElse(Map.of()));
  }

  private static Map<String, String> parse(byte[] file) {
    Properties properties = new Properties();
    try {
      // A stray backslash before a "u", as in a path, would otherwise lose every text.
      String text =
          EncodingGuesser.decode(file)
              .replaceAll("(?<!\\\\)\\\\(?=u(?!\\p{XDigit}{4}))", "\\\\\\\\");
      properties.load(new StringReader(text));
    } catch (IOException | IllegalArgumentException unreadable) {
      // The lines before the fault are kept; the keys of the rest show in their place.
    }
    Map<String, String> phrases = new HashMap<>();
    properties.forEach((key, phrase) -> phrases.put(key.toString(), phrase.toString().strip()));
    return Map.copyOf(phrases);
  }

  private static Optional<byte[]> resource(Class<?> anchor, String name) {
    try (InputStream in = anchor.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
