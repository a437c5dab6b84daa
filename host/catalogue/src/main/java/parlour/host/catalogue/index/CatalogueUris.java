package parlour.host.catalogue.index;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.jar.ManifestHeaders;

/** The addresses that a catalogue may be at, and may lead to. */
final class CatalogueUris {
  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueUris.class);
  private static final int MAX_LENGTH = 8_000;
  private static final Pattern SCHEME = Pattern.compile("(?is)[a-z][a-z0-9+.-]+:.*");

  /** Only names that need no look-up, so that what a name server says cannot widen the rule. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[(::|(0:){7})1]");

  private CatalogueUris() {}

  /**
   * Reads an address as a person typed or pasted it: a folder, a file or a URL.
   *
   * @throws UserFacingException if it is none, or is plain {@code http:} to another machine
   */
  static URI parse(String typed) {
    String text =
        withinLimit(typed)
            .replaceAll("\\p{Cf}", "")
            .strip()
            .replaceAll("(?s)^[\"'<“](.*)[\"'>”]$", "$1");
    String plain = TypedText.normalise(text).strip();
    try {
      if (plain.isEmpty()) {
        throw invalid(typed);
      } else if (!SCHEME.matcher(plain).matches()) {
        String path =
            text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
        return Path.of(path).toAbsolutePath().normalize().toUri();
      }
      return allowed(new URI(plain.replace(" ", "%20")));
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw invalid(typed);
    }
  }

  /**
   * Where a link or a redirect leads. One from the network never leads to the player's files, nor
   * one from another machine to a server on this one. A password goes along to the same server
   * only.
   */
  static URI follow(URI from, String link) {
    try {
      URI to = allowed(from.resolve(new URI(withinLimit(link).replace(" ", "%20"))));
      if (locality(to) > locality(from)) {
        throw TEXTS.error("address.inward", show(to));
      }
      return to.getRawUserInfo() == null
              && from.getRawUserInfo() != null
              && origin(to).equals(origin(from))
          ? new URI(
              to.toString()
                  .replaceFirst("//", Matcher.quoteReplacement("//" + from.getRawUserInfo() + "@")))
          : to;
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw invalid(link);
    }
  }

  static boolean isFile(URI address) {
    return "file".equalsIgnoreCase(address.getScheme());
  }

  static boolean isLoopback(URI address) {
    return LOOPBACK.matcher(address.getHost()).matches();
  }

  /** An address as a person would write it, with any user name and password. Only for storing. */
  static String write(URI address) {
    return isFile(address) ? Path.of(address).toString() : address.toString();
  }

  /** An address for people to read, without any user name or password. */
  static String show(URI address) {
    String userInfo = address.getRawUserInfo();
    return userInfo == null
        ? write(address)
        : address.toString().replaceFirst(Pattern.quote(userInfo + "@"), "");
  }

  /** The same for text that may be no valid address. */
  static String show(String typed) {
    try {
      return show(parse(typed));
    } catch (UserFacingException invalid) {
      return redacted(typed);
    }
  }

  private static URI allowed(URI address) {
    if (isFile(address)) {
      return Path.of(address).normalize().toUri();
    }
    String scheme = String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT);
    if (!(scheme.equals("https") || scheme.equals("http"))
        || address.getHost() == null
        || address.getPort() > 0xffff) {
      throw invalid(address.toString());
    } else if (scheme.equals("http") && !isLoopback(address)) {
      throw TEXTS.error("address.plain-http", show(address));
    }
    return address.getRawPath().isEmpty() ? address.resolve("/") : address;
  }

  private static int locality(URI address) {
    return isFile(address) ? 2 : isLoopback(address) ? 1 : 0;
  }

  private static String origin(URI address) {
    return (address.getScheme() + "://" + address.getHost() + ":" + address.getPort())
        .toLowerCase(Locale.ROOT);
  }

  private static String withinLimit(String text) {
    if (text.length() > MAX_LENGTH) {
      throw TEXTS.error("address.long", MAX_LENGTH);
    }
    return text;
  }

  private static UserFacingException invalid(String text) {
    return TEXTS.error("address.bad", redacted(text));
  }

  /** In a malformed address, anything before the last {@code @} may be a password. */
  private static String redacted(String text) {
    int end = text.lastIndexOf('@') + 1;
    int start = text.indexOf("://") + "://".length();
    return ManifestHeaders.oneLine(
        (start > 2 && start <= end ? text.substring(0, start) : "") + text.substring(end));
  }
}
