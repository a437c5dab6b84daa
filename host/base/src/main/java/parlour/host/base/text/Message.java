package parlour.host.base.text;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.api.Look;
import parlour.api.Text;
import parlour.host.base.kind.LookKind;

/**
 * Something to tell a person, in whichever language they read when it is shown.
 *
 * @param bundle where the key is looked up
 * @param key the key, or the empty string to show the first argument alone
 * @param arguments other messages, texts from the same bundle, looks, lists of these, or anything
 *     else, which is shown as its string and never read as a pattern
 */
public record Message(MessageBundle bundle, String key, List<Object> arguments) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d{1,2})}");
  private static final MessageBundle TEXTS = MessageBundle.beside(Message.class);

  public Message {
    arguments = List.copyOf(arguments);
  }

  /** Text that is the same in every language, such as a file's name. */
  public static Message plain(String words) {
    return MessageBundle.EMPTY.message("", words);
  }

  /** Text that came with its own translations, by language code, as a theme's name does. */
  public static Message translated(Map<String, String> byLanguage) {
    return MessageBundle.EMPTY.message("", new Translations(Map.copyOf(byLanguage)));
  }

  /** The text, with any look called by its role, such as "piece 3". */
  public String in(Language language) {
    return in(language, this::role);
  }

  /** The text, with any look called what {@code names} calls it. */
  public String in(Language language, Function<Look, Message> names) {
    String phrase = key.isEmpty() ? "{0}" : pattern(language);
    if (phrase.indexOf('{') < 0) {
      return phrase;
    }
    return PLACEHOLDER
        .matcher(phrase)
        .replaceAll(
            match -> {
              int index = Integer.parseInt(match.group(1));
              return Matcher.quoteReplacement(
                  index < arguments.size()
                      ? format(arguments.get(index), language, names)
                      : match.group());
            });
  }

  /** What a look is called when no theme names it. */
  public Message role(Look look) {
    return switch (LookKind.of(look)) {
      case PIECE -> TEXTS.message("look.piece", ((Look.Piece) look).kind() + 1);
      case RANK -> TEXTS.message("look.rank", ((Look.Rank) look).step() + 1);
      case ART ->
          bundle.find("art." + ((Look.Art) look).name()).orElse(plain(((Look.Art) look).name()));
      case LABEL -> bundle.message(((Look.Label) look).text());
      case STACK -> role(((Look.Stack) look).top());
      case SURFACE, FILL, LINE, SHAPED_BOARD, INVISIBLE -> TEXTS.message("look.surface");
    };
  }

  /** The text in English, as logs and the pipe have them. */
  @Override
  public String toString() {
    return in(Language.ENGLISH);
  }

  private String pattern(Language language) {
    boolean one =
        !arguments.isEmpty()
            && arguments.get(0) instanceof Number count
            && count.doubleValue() == 1;
    return bundle
        .pattern(one ? key + ".one" : key, language)
        .or(() -> bundle.pattern(key, language))
        .orElseGet(() -> language == Language.ENGLISH ? key : pattern(Language.ENGLISH));
  }

  private String format(Object argument, Language language, Function<Look, Message> names) {
    if (argument instanceof Message message) {
      return message.in(language, names);
    } else if (argument instanceof Text text) {
      return bundle.message(text).in(language, names);
    } else if (argument instanceof Look look) {
      return names.apply(look).in(language, names);
    } else if (argument instanceof Translations translations) {
      return translations.in(language);
    } else if (argument instanceof List<?> items) {
      return items.stream()
          .map(item -> format(item, language, names))
          .collect(Collectors.joining(language == Language.CHINESE ? "、" : ", "));
    }
    return argument.toString();
  }

  private record Translations(Map<String, String> byLanguage) {
    String in(Language language) {
      String any = byLanguage.values().stream().sorted().findFirst().orElse("");
      return byLanguage.getOrDefault(
          language.code(), byLanguage.getOrDefault(Language.ENGLISH.code(), any));
    }
  }
}
