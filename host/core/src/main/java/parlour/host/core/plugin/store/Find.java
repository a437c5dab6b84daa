package parlour.host.core.plugin.store;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.plugin.jar.Facts;
import parlour.host.core.plugin.jar.Flaw;

/** Something found in the player's plug-ins folder or the product's. */
public sealed interface Find {
  /** Where it is. */
  Path file();

  /** Whether it is in the product's folder. */
  boolean shipped();

  /** What it is, as far as that could be read. */
  Optional<Facts> facts();

  /** Names its file in the ledger, in a way that survives moving the profile. */
  default String place() {
    return (shipped() ? "product/" : "profile/") + file().getFileName();
  }

  /** A file that passed every check that needs no framework. */
  record Sound(Path file, boolean shipped, Jar jar) implements Find {
    @Override
    public Optional<Facts> facts() {
      return Optional.of(jar.facts());
    }
  }

  /** A file that did not. */
  record Flawed(Path file, boolean shipped, Flaw flaw) implements Find {
    @Override
    public Optional<Facts> facts() {
      return flaw.facts();
    }
  }
}
