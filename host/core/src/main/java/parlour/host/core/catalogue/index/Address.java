package parlour.host.core.catalogue.index;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;
import parlour.host.core.text.TypedText;

/** The places that a catalogue may be at, and may lead to. */
final class Address {
  private static final Phrasebook TEXTS = Phrasebook.beside(Address.class);
  private static final Pattern SCHEME = Pattern.compile("(?is)[a-z][a-z0-9+.-]+:.*");

  /** Only names that need no look-up, so that what a name server says cannot widen the rule. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[(::|(0:){7})1]");

  private Address() {}

  /**
   * Reads an address as a person typed or pasted it: a folder, a file or a URL.
   *
   * @throws Refusal if it is none, or is plain {@code http:} to another machine
   */
  static URI parse(String typed) {
    String text =
        typed.replaceAll("\\p{Cf}", "").strip().replaceAll("(?s)^[\"'<“](.*)[\"'>”]$", "$1");
    String plain = TypedText.plain(text).strip();
    try {
      if (plain.isEmpty()) {
        throw TEXTS.refusal("address.bad", typed);
      } else if (!SCHEME.matcher(plain).matches()) {
        String path =
            text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
        return Path.of(path).toAbsolutePath().normalize().toUri();
      }
      return allowed(new URI(plain.replace(" ", "%20")));
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw TEXTS.refusal("address.bad", typed);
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
        throw TEXTS.refusal("address.inward", to);
      }
      return to;
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw TEXTS.refusal("address.bad", link);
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
      throw TEXTS.refusal("address.bad", address);
    } else if (scheme.equals("http") && !isLoopback(address)) {
      throw TEXTS.refusal("address.plain-http", address);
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
