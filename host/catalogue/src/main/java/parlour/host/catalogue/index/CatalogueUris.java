package parlour.host.catalogue.index;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;
import parlour.host.base.text.UserFacingException;

/** The places that a catalogue may be at, and may lead to. */
final class CatalogueUris {
  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueUris.class);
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
        typed.replaceAll("\\p{Cf}", "").strip().replaceAll("(?s)^[\"'<“](.*)[\"'>”]$", "$1");
    String plain = TypedText.normalise(text).strip();
    try {
      if (plain.isEmpty()) {
        throw TEXTS.error("address.bad", typed);
      } else if (!SCHEME.matcher(plain).matches()) {
        String path =
            text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
        return Path.of(path).toAbsolutePath().normalize().toUri();
      }
      return allowed(new URI(plain.replace(" ", "%20")));
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw TEXTS.error("address.bad", typed);
    }
  }

  /**
   * Where a link or a redirect leads. One from the network never leads to the player's files, nor
   * one from another machine to a server on this one.
   */
  static URI follow(URI from, String link) {
    try {
      URI to = allowed(from.resolve(new URI(link.replace(" ", "%20"))));
      if (nearness(to) > nearness(from)) {
        throw TEXTS.error("address.inward", to);
      }
      return to;
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw TEXTS.error("address.bad", link);
    }
  }

  static boolean isFile(URI address) {
    return "file".equalsIgnoreCase(address.getScheme());
  }

  /** An address as a person would write it. */
  static String show(URI address) {
    return isFile(address) ? Path.of(address).toString() : address.toString();
  }

  private static URI allowed(URI address) {
    if (isFile(address)) {
      return Path.of(address).normalize().toUri();
    }
    String scheme = String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT);
    if (!(scheme.equals("https") || scheme.equals("http"))
        || address.getHost() == null
        || address.getPort() > 0xffff) {
      throw TEXTS.error("address.bad", address);
    } else if (scheme.equals("http") && !isLoopback(address)) {
      throw TEXTS.error("address.plain-http", address);
    }
    return address.getRawPath().isEmpty() ? address.resolve("/") : address;
  }

  private static int nearness(URI address) {
    return isFile(address) ? 2 : isLoopback(address) ? 1 : 0;
  }

  static boolean isLoopback(URI address) {
    return LOOPBACK.matcher(address.getHost()).matches();
  }
}
