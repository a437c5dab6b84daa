package parlour.host.play.deal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import parlour.api.Setup;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;

/**
 * A deal in a few characters, such as {@code 2048.classic.size=5.1.A7K3M9QZ5}: the game, the mode,
 * the options that are not at their defaults, the rules version, and then the format ({@code A}),
 * the seed and a two-digit check in Crockford's base 32.
 *
 * @param game the game's id
 * @param rules the rules version that it was dealt under
 * @param request the mode, options and seed
 */
public record ShareCode(String game, int rules, DealRequest request) {
  private static final MessageBundle TEXTS = MessageBundle.beside(ShareCode.class);
  private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
  private static final char FORMAT = 'a';
  private static final int MAX_LENGTH = 2_000;

  /**
   * The code for a deal; a typed position or a pack's level has none, and is shared as a replay.
   */
  public static Optional<String> write(Game game, Deal deal) {
    if (deal.position().isPresent() || deal.packLevel().isPresent()) {
      return Optional.empty();
    }
    Setup defaults = Deals.mode(game, deal.setup().mode()).defaults();
    List<String> parts = new ArrayList<>(List.of(game.id(), defaults.mode()));
    deal.setup()
        .options()
        .forEach(
            (option, value) -> {
              if (!value.equals(defaults.options().get(option))) {
                parts.add(option + "=" + value);
              }
            });
    parts.add(game.info().rulesVersion() + ".");
    String names = String.join(".", parts);
    String digits = FORMAT + digits(deal.seed());
    return Optional.of(names + (digits + check(names + digits)).toUpperCase(Locale.ROOT));
  }

  /**
   * Reads a code as it was pasted: in any letter case, with spaces, line breaks and quotes.
   *
   * @throws UserFacingException if it is no code, is mistyped, or comes from a newer Parlour
   */
  public static ShareCode read(String pasted) {
    if (pasted.length() > MAX_LENGTH) {
      throw TEXTS.error("code.none");
    }
    String code =
        TypedText.normalise(pasted)
            .replace('。', '.')
            .replaceAll("\\s", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("^[^a-z0-9]+|[^a-z0-9]+$", "");
    if (!code.matches(
        "[a-z0-9-]+\\.[a-z0-9-]+(\\.[a-z0-9-]+=[a-z0-9-]+)*\\.\\d{1,9}\\.[a-z][a-z0-9]{3,}")) {
      throw TEXTS.error("code.none");
    }
    String names = code.substring(0, code.lastIndexOf('.') + 1);
    String tail = code.substring(names.length()).replace('o', '0').replaceAll("[il]", "1");
    String digits = tail.substring(0, tail.length() - 2);
    if (!tail.endsWith(check(names + digits))) {
      throw TEXTS.error("code.mistyped");
    }
    if (digits.charAt(0) != FORMAT) {
      throw TEXTS.error("code.newer");
    }
    return of(
        List.of(names.substring(0, names.length() - 1).split("\\.", -1)),
        seed(digits.substring(1)));
  }

  /**
   * The deal that this code names, in the installed revision of its game.
   *
   * @throws UserFacingException if that does not play the code's rules version, and so would deal
   *     another game
   */
  public Deal dealIn(Game installed) {
    int own = installed.info().rulesVersion();
    if (!installed.info().playsRules(rules)) {
      throw TEXTS.error(
          own < rules ? "code.newer-rules" : "code.older-rules", installed.name(), rules, own);
    }
    return Deals.validate(installed, request);
  }

  private static ShareCode of(List<String> parts, long seed) {
    Map<String, String> options = new LinkedHashMap<>();
    for (String option : parts.subList(2, parts.size() - 1)) {
      int equals = option.indexOf('=');
      options.put(option.substring(0, equals), option.substring(equals + 1));
    }
    return new ShareCode(
        parts.get(0),
        Integer.parseInt(parts.get(parts.size() - 1)),
        new DealRequest(
            Optional.of(parts.get(1)), options, OptionalLong.of(seed), Optional.empty()));
  }

  private static String digits(long number) {
    String last = String.valueOf(DIGITS.charAt((int) (number & 31)));
    return number >>> 5 == 0 ? last : digits(number >>> 5) + last;
  }

  private static long seed(String digits) {
    long seed = 0;
    for (int i = 0; i < digits.length(); i++) {
      seed = seed << 5 | DIGITS.indexOf(digits.charAt(i));
    }
    return seed;
  }

  private static String check(String code) {
    CRC32 crc = new CRC32();
    crc.update(code.getBytes(UTF_8));
    return digits((crc.getValue() >>> 5) & 31) + digits(crc.getValue() & 31);
  }
}
